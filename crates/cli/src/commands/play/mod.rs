//! `play`: serves the embedded site to this computer alone.

mod site;

use std::io::{self, Write};
use std::net::Ipv4Addr;

use anyhow::{Context, bail};
use serde_json::json;
use tokio::net::TcpListener;

use crate::output::{Status, tell};

/// Fixed, because a browser keeps saved games per address.
pub(super) const DEFAULT_PORT: u16 = 8729;

#[derive(Debug, clap::Args)]
pub(crate) struct Play {
    /// Saved games belong to a port; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Default for Play {
    fn default() -> Self {
        Self { port: DEFAULT_PORT, no_open: false }
    }
}

impl Play {
    pub(crate) fn run(&self, json: bool) -> anyhow::Result<Status> {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(self.serve(json))
    }

    async fn serve(&self, json: bool) -> anyhow::Result<Status> {
        let port = self.port;
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => bail!(
                "port {port} is already in use. If Hanbeon is running, open http://127.0.0.1:{port}/. \
                 Otherwise choose another with `hanbeon play --port N`; each port has its own saved games."
            ),
            bound => bound.with_context(|| format!("cannot listen on port {port}"))?,
        };
        let url = format!("http://{}/", listener.local_addr()?);
        let line = if json { json!({ "url": url }).to_string() } else { url.clone() };
        writeln!(io::stdout(), "{line}")?;
        io::stdout().flush()?;
        tell("the game is at that address until you press Ctrl+C");
        if !self.no_open && open::that_detached(&url).is_err() {
            tell("no browser could be started; open the address yourself");
        }
        axum::serve(listener, axum::Router::new().fallback(axum::routing::get(site::respond)))
            .await?;
        Ok(Status::Success)
    }
}
