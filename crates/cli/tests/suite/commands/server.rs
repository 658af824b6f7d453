//! `play`, over HTTP.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Child;

use super::{first_line, run, spawn};

const SITE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/site");

struct Server(Child, String);

struct Reply {
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start() -> Self {
        let mut child = spawn("play --port 0 --no-open");
        let url = first_line(&mut child);
        Self(child, url.trim_start_matches("http://").trim_end_matches('/').to_owned())
    }

    fn get(&self, path: &str, headers: &[&str]) -> Reply {
        let (mut stream, mut bytes) = (TcpStream::connect(&self.1).unwrap(), Vec::new());
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        write!(stream, "GET {path} HTTP/1.0\r\n{headers}\r\n").unwrap();
        stream.read_to_end(&mut bytes).unwrap();
        let body = bytes.split_off(bytes.windows(4).position(|w| w == b"\r\n\r\n").unwrap() + 4);
        Reply { head: String::from_utf8(bytes).unwrap(), body }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

impl Reply {
    fn status(&self) -> &str {
        self.head.split(' ').nth(1).unwrap()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

fn entries_under(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| [entries_under(&path), vec![path]].concat()).collect()
}

#[test]
fn play_serves_the_site_and_nothing_else() {
    let server = Server::start();
    assert!(server.1.starts_with("127.0.0.1:"));
    assert!(server.get("/?level=hard&number=4711", &[]).body.starts_with(b"<!doctype html>"));
    for path in ["/../Cargo.toml", "/lear", "/index.html/"] {
        assert_eq!(server.get(path, &[]).status(), "404", "{path}");
    }
}

#[test]
fn every_file_has_a_type_and_every_folder_gets_its_slash() {
    let server = Server::start();
    for entry in entries_under(SITE.as_ref()) {
        let path = entry.to_str().unwrap()[SITE.len()..].replace('\\', "/");
        let reply = server.get(&format!("{path}?a=%20&b"), &[]);
        if entry.is_dir() {
            let location = format!("{path}/?a=%20&b");
            assert_eq!((reply.status(), reply.header("location")), ("301", Some(&*location)));
            assert_eq!(server.get(&location, &[]).status(), "200");
        } else {
            let media_type = reply.header("content-type").unwrap();
            assert_ne!(media_type, "application/octet-stream", "{path}");
            assert_eq!(media_type == "font/otf", path.ends_with(".otf"), "{path}");
            assert!(reply.body == std::fs::read(entry).unwrap(), "{path}");
        }
    }
    // With two slashes in front, a browser would take the folder for a host.
    assert_eq!(server.get("//learn", &[]).header("location"), Some("/learn/"));
}

#[test]
fn files_are_compressed_for_those_who_ask() {
    let server = Server::start();
    let plain = server.get("/style.css", &[]).body;
    for (accepted, is_gzipped) in [
        ("gzip, deflate, br, zstd", true),
        ("br;q=1.0, GZIP ; q=0.5", true),
        ("*", true),
        ("br", false),
        ("identity", false),
        ("*, gzip;q=0", false),
    ] {
        let reply = server.get("/style.css", &[&format!("Accept-Encoding: {accepted}")]);
        assert_eq!(reply.header("vary"), Some("Accept-Encoding"));
        assert_eq!(reply.header("content-encoding"), is_gzipped.then_some("gzip"), "{accepted}");
        let mut body = reply.body.clone();
        if is_gzipped {
            body.clear();
            flate2::read::GzDecoder::new(&reply.body[..]).read_to_end(&mut body).unwrap();
            assert!(reply.body.len() < plain.len() / 2);
        }
        assert!(body == plain, "{accepted}");
    }
}

#[test]
fn a_file_that_the_browser_has_is_not_sent_again() {
    let server = Server::start();
    let tag = server.get("/", &[]).header("etag").unwrap().to_owned();
    for known in [&tag, &format!("\"other\", W/{tag}"), "*"] {
        let reply = server.get("/", &[&format!("If-None-Match: {known}")]);
        assert_eq!(
            (reply.status(), reply.header("etag"), reply.body.len()),
            ("304", Some(&*tag), 0)
        );
    }
    let condition = format!("If-None-Match: {tag}");
    assert_eq!(server.get("/style.css", &[&condition]).status(), "200");
    assert_eq!(server.get("/", &[&condition, "Accept-Encoding: gzip"]).status(), "200");
}

#[test]
fn a_port_in_use_gets_a_clear_message() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let run = run(&format!("play --port {port} --no-open"), "");
    assert_eq!(run.code, 2);
    assert!(
        run.err.contains(&format!("port {port} is already in use")) && run.err.contains("--port N")
    );
}
