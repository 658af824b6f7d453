//! What levels and techniques are called, and each technique's idea in a line.

use hanbeon_sudoku::{Level, Technique};

use super::voice::Voice;

impl Voice {
    /// The level's name.
    pub fn level(self, level: Level) -> &'static str {
        self.pick(match level {
            Level::Easy => ["Easy", "쉬움"],
            Level::Medium => ["Medium", "보통"],
            Level::Hard => ["Hard", "어려움"],
            Level::VeryHard => ["Very hard", "매우 어려움"],
            Level::Extreme => ["Extreme", "극한"],
            _ => [level.id(); 2],
        })
    }

    /// The technique's name.
    pub fn technique(self, technique: Technique) -> &'static str {
        use Technique::*;
        self.pick(match technique {
            FullHouse => ["Full house", "마지막 한 칸"],
            HiddenSingle => ["Hidden single", "히든 싱글"],
            NakedSingle => ["Naked single", "네이키드 싱글"],
            CageCombination => ["Cage combination", "케이지 조합"],
            OneClue => ["One clue", "조건 하나"],
            ClueDigit => ["Digit in a clue", "조건에 꼭 드는 숫자"],
            ClueAndHouse => ["Clue and neighbors", "조건과 주변 칸"],
            TwoClues => ["Two clues", "조건 둘"],
            ClueSum => ["Sums over clues", "조건의 합 비교"],
            ClueChain => ["Chain through clues", "조건 체인"],
            RuleOf45 => ["Rule of 45", "45의 법칙"],
            Pointing => ["Pointing", "포인팅"],
            Claiming => ["Claiming", "박스-라인 감소"],
            NakedPair => ["Naked pair", "네이키드 페어"],
            HiddenPair => ["Hidden pair", "히든 페어"],
            NakedTriple => ["Naked triple", "네이키드 트리플"],
            HiddenTriple => ["Hidden triple", "히든 트리플"],
            XWing => ["X-Wing", "X-윙"],
            Swordfish => ["Swordfish", "스워드피시"],
            XyWing => ["XY-Wing", "XY-윙"],
            XyzWing => ["XYZ-Wing", "XYZ-윙"],
            NakedQuad => ["Naked quad", "네이키드 쿼드"],
            HiddenQuad => ["Hidden quad", "히든 쿼드"],
            Jellyfish => ["Jellyfish", "젤리피시"],
            Skyscraper => ["Skyscraper", "스카이스크래퍼"],
            TwoStringKite => ["2-String Kite", "투스트링 카이트"],
            TurbotFish => ["Turbot Fish", "터봇 피시"],
            WWing => ["W-Wing", "W-윙"],
            SimpleColoring => ["Simple coloring", "단순 컬러링"],
            ForcingChain => ["Forcing chain", "포싱 체인"],
            FinnedFish => ["Finned fish", "핀드 피시"],
            ComplexFish => ["Complex fish", "복합 피시"],
            EmptyRectangle => ["Empty rectangle", "엠프티 렉탱글"],
            MultiColoring => ["Multi-coloring", "멀티 컬러링"],
            XChain => ["X-Chain", "X-체인"],
            XyChain => ["XY-Chain", "XY-체인"],
            RemotePair => ["Remote pair", "리모트 페어"],
            Aic => ["Alternating inference chain", "교대 추론 체인"],
            AlsXz => ["ALS-XZ", "ALS-XZ"],
            AlsXyWing => ["ALS-XY-Wing", "ALS-XY-윙"],
            AlsChain => ["ALS chain", "ALS 체인"],
            DeathBlossom => ["Death blossom", "데스 블로섬"],
            SueDeCoq => ["Sue de Coq", "수 드 코크"],
            Template => ["Template", "템플릿"],
            SetLogic => ["Set logic", "집합 논리"],
            Tridagon => ["Tridagon", "트라이다곤"],
            SkLoop => ["SK-loop", "SK 루프"],
            Msls => ["MSLS", "MSLS"],
            MultiFish => ["Multi-fish", "멀티 피시"],
            Counting => ["Counting", "개수 세기"],
            ForcingNet => ["Forcing net", "포싱 넷"],
            UniqueRectangle => ["Unique rectangle", "유니크 렉탱글"],
            AvoidableRectangle => ["Avoidable rectangle", "어보이더블 렉탱글"],
            Bug => ["BUG+1", "BUG+1"],
            _ => [technique.id(); 2],
        })
    }

    /// What to look for, without giving away where or which digit.
    pub fn idea(self, technique: Technique) -> &'static str {
        use Technique::*;
        self.pick(match technique {
            FullHouse => {
                ["Only one cell here is still empty.", "이곳에는 빈칸이 하나만 남았습니다."]
            }
            HiddenSingle => [
                "One digit has just one place left here.",
                "들어갈 자리가 하나뿐인 숫자가 있습니다.",
            ],
            NakedSingle => {
                ["One cell here can take just one digit.", "들어갈 숫자가 하나뿐인 칸이 있습니다."]
            }
            CageCombination => [
                "Only a few sets of digits make a cage's sum, and a digit that fits none of them goes.",
                "케이지의 합을 만드는 숫자 조합은 몇 가지뿐이므로, 어느 조합에도 맞지 않는 숫자를 지웁니다.",
            ],
            OneClue => [
                "A clue can be filled in only some ways, and a digit that none of them uses goes.",
                "조건을 채우는 방법은 정해져 있으므로, 어느 방법에도 쓰이지 않는 숫자를 지웁니다.",
            ],
            ClueDigit => [
                "However this clue is filled, it holds a certain digit.",
                "이 조건에는 어떻게 채워도 꼭 들어가는 숫자가 있습니다.",
            ],
            ClueAndHouse => [
                "Some ways to fill this clue would spoil a row, column or box around it.",
                "이 조건을 채우는 방법 중에는 주변의 행, 열, 박스와 어긋나는 것이 있습니다.",
            ],
            TwoClues => [
                "Two clues compete for the same digits, so some ways to fill one leave none for the other.",
                "두 조건이 같은 숫자를 두고 다투므로, 한쪽을 잘못 채우면 다른 쪽을 채울 수 없습니다.",
            ],
            ClueSum => [
                "Rows, columns and boxes have known sums. Set against those of the clues, they leave a sum for a few cells.",
                "행, 열, 박스의 합을 조건의 합과 견주면 몇 칸의 합을 알 수 있습니다.",
            ],
            ClueChain => [
                "Suppose a digit, and follow it through the clues until something breaks.",
                "숫자 하나를 가정하고, 조건을 따라 모순이 나올 때까지 가 봅니다.",
            ],
RuleOf45 => [
                "Every row, column and box has the same sum, so its cages tell the sum of the cells left over.",
                "행, 열, 박스의 합은 언제나 같으므로, 케이지의 합과 견주면 남는 칸의 합을 알 수 있습니다.",
            ],
            Pointing => [
                "In this box, a digit fits in one line only.",
                "이 박스에서 한 줄에만 들어갈 수 있는 숫자가 있습니다.",
            ],
            Claiming => [
                "In this line, a digit fits in one box only.",
                "이 줄에서 한 박스에만 들어갈 수 있는 숫자가 있습니다.",
            ],
            NakedPair => {
                ["Two cells have the same two candidates.", "후보 두 개가 똑같은 두 칸이 있습니다."]
            }
            NakedTriple => [
                "Three cells have three candidates between them.",
                "후보를 모두 합쳐도 세 개뿐인 세 칸이 있습니다.",
            ],
            NakedQuad => [
                "Four cells have four candidates between them.",
                "후보를 모두 합쳐도 네 개뿐인 네 칸이 있습니다.",
            ],
            HiddenPair => [
                "Two digits fit in the same two cells only.",
                "같은 두 칸에만 들어가는 두 숫자가 있습니다.",
            ],
            HiddenTriple => {
                ["Three digits fit in three cells only.", "세 숫자가 세 칸에만 들어갈 수 있습니다."]
            }
            HiddenQuad => {
                ["Four digits fit in four cells only.", "네 숫자가 네 칸에만 들어갈 수 있습니다."]
            }
            XWing => [
                "In two lines, a digit fits in two crossing lines only.",
                "두 줄에서 한 숫자의 자리가 모두 그와 교차하는 두 줄 위에 있습니다.",
            ],
            Swordfish => [
                "In three lines, a digit fits in three crossing lines only.",
                "세 줄에서 한 숫자의 자리가 모두 그와 교차하는 세 줄 위에 있습니다.",
            ],
            Jellyfish => [
                "In four lines, a digit fits in four crossing lines only.",
                "네 줄에서 한 숫자의 자리가 모두 그와 교차하는 네 줄 위에 있습니다.",
            ],
            XyWing => [
                "Three cells have two candidates each. Either choice in one of them forces the same digit into one of the others.",
                "후보가 둘씩인 세 칸이 있습니다. 한 칸에 어느 후보를 넣어도 나머지 둘 중 하나에 같은 숫자가 들어갑니다.",
            ],
            XyzWing => [
                "A cell has three candidates, and two cells in its row, column or box have two of them each.",
                "후보가 셋인 칸과 같은 줄이나 박스에, 그 후보 중 둘씩만 가진 두 칸이 있습니다.",
            ],
            Skyscraper => [
                "Two parallel lines each have two places for a digit.",
                "나란한 두 줄에 한 숫자의 자리가 둘씩만 있습니다.",
            ],
            TwoStringKite => [
                "A row and a column each have two places for a digit.",
                "한 행과 한 열에 한 숫자의 자리가 둘씩만 있습니다.",
            ],
            TurbotFish => [
                "A digit has just two places in each of these, and two of the four rule each other out.",
                "두 곳에 한 숫자의 자리가 둘씩만 있고, 그중 두 자리는 함께 쓸 수 없습니다.",
            ],
            WWing => [
                "Two cells with the same two candidates are tied together through here.",
                "후보 두 개가 똑같은 두 칸이 이곳을 거쳐 이어집니다.",
            ],
            SimpleColoring => [
                "Where a digit has just two places, give them opposite colors.",
                "한 숫자의 자리가 둘뿐인 곳마다 두 색을 번갈아 칠해 봅니다.",
            ],
            FinnedFish => [
                "But for a few extra places, a digit of these lines fits in just as many crossing lines.",
                "몇 자리만 빼면, 이 줄들에서 한 숫자의 자리가 그와 교차하는 같은 수의 줄 위에 있습니다.",
            ],
            ComplexFish => [
                "A digit's places in these lines or boxes lie in just as many others.",
                "이곳들에서 한 숫자의 자리가 같은 수의 다른 줄과 박스에 모여 있습니다.",
            ],
            EmptyRectangle => [
                "In a box, a digit fits in one row and one column only.",
                "한 박스에서 한 행과 한 열에만 들어갈 수 있는 숫자가 있습니다.",
            ],
            MultiColoring => [
                "Where a digit has just two places, give them opposite colors. Compare two groups colored that way.",
                "한 숫자의 자리가 둘뿐인 곳마다 두 색을 번갈아 칠하고, 그렇게 칠한 두 묶음을 견주어 봅니다.",
            ],
            XChain => [
                "Follow one digit through the lines and boxes where it has just two places.",
                "한 숫자의 자리가 둘뿐인 곳을 이어서 따라가 봅니다.",
            ],
            XyChain => [
                "Follow cells with two candidates, each of which decides the next.",
                "후보가 둘뿐이어서 한 칸이 정해지면 다음 칸도 정해지는 칸들을 따라가 봅니다.",
            ],
            RemotePair => [
                "Follow cells that all have the same two candidates.",
                "후보 두 개가 똑같은 칸들을 이어서 따라가 봅니다.",
            ],
            Aic => [
                "Suppose a candidate is wrong, follow what that forces, and compare the start with the end.",
                "후보 하나가 답이 아닐 때 정해지는 숫자를 차례로 따라간 뒤, 처음과 끝을 견주어 봅니다.",
            ],
            AlsXz => [
                "Two sets of cells each have one candidate more than cells, and compete for a digit.",
                "후보가 칸 수보다 하나 많은 두 묶음이 한 숫자를 두고 다툽니다.",
            ],
            AlsXyWing => [
                "Three sets of cells each have one candidate more than cells, and one competes with both others for a digit.",
                "후보가 칸 수보다 하나 많은 세 묶음 중 하나가 나머지 둘과 숫자를 하나씩 두고 다툽니다.",
            ],
            AlsChain => [
                "Follow sets of cells that each have one candidate more than cells.",
                "후보가 칸 수보다 하나 많은 묶음들을 이어서 따라가 봅니다.",
            ],
            DeathBlossom => [
                "Each candidate of one cell leaves a set of cells with just enough digits, with the same outcome.",
                "한 칸에 어느 후보를 넣어도 칸 묶음 하나에 들어갈 숫자들이 정해지고 같은 결과가 나옵니다.",
            ],
            SueDeCoq => [
                "Some cells of a line and a box that cross have just as many candidates as cells.",
                "서로 만나는 두 곳의 칸 몇 개에 후보가 꼭 칸 수만큼 있습니다.",
            ],
            Template => [
                "List the ways to place a digit in the whole grid.",
                "한 숫자를 판 전체에 놓는 방법을 모두 따져 봅니다.",
            ],
            SetLogic => [
                "A few cells, lines and boxes together leave no room for a candidate.",
                "몇 개의 칸과 줄, 박스를 함께 따져 보면 들어갈 수 없는 후보가 있습니다.",
            ],
            SkLoop => [
                "The cells beside four filled corners have just enough digits to go round.",
                "숫자가 놓인 네 꼭짓점 주변의 칸들에 쓸 수 있는 숫자가 꼭 칸 수만큼 있습니다.",
            ],
            Msls => [
                "Some cells need as many digits as their rows, columns and boxes can give them.",
                "몇몇 칸에 필요한 숫자의 개수가, 그 줄과 박스에서 가져올 수 있는 개수와 같습니다.",
            ],
            MultiFish => [
                "A few digits of these lines have just enough room between them.",
                "이 줄들에 필요한 몇 가지 숫자가 들어갈 자리가 꼭 그 개수만큼만 있습니다.",
            ],
            Counting => [
                "Count what has to be placed here, and how much room there is for it.",
                "이곳에 채워야 할 것과, 거기에 쓸 수 있는 자리의 개수를 세어 봅니다.",
            ],
            Tridagon => [
                "Twelve cells in four boxes cannot be filled with just three digits.",
                "네 박스에 걸친 열두 칸은 세 숫자만으로 채울 수 없습니다.",
            ],
            UniqueRectangle => [
                "Four cells must not end up with two digits that could swap places.",
                "네 칸이 서로 맞바꿀 수 있는 두 숫자로 채워지면 안 됩니다.",
            ],
            AvoidableRectangle => [
                "Digits that were entered must not complete a rectangle that could swap.",
                "직접 넣은 숫자들로, 두 숫자를 맞바꿀 수 있는 직사각형이 완성되면 안 됩니다.",
            ],
            Bug => [
                "Every empty cell but one has just two candidates.",
                "한 칸만 빼고 모든 빈칸의 후보가 둘씩입니다.",
            ],
            ForcingChain | ForcingNet => [
                "Suppose a digit, and follow it until something breaks.",
                "숫자 하나를 가정하고 모순이 나올 때까지 따라가 봅니다.",
            ],
            _ => [technique.id(); 2],
        })
    }
}
