//! `check`: right solutions pass, and each fault is found as itself.

use std::fs;

use serde_json::{Value, json};

use crate::{Run, run, run_in};

pub const RIGHT: &str = include_str!("../solutions/right.py");

pub fn check(source: impl AsRef<[u8]>, flags: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("ana.py"), source).unwrap();
    run_in(folder.path(), &format!("check ana.py {flags}"), "")
}

pub fn codes(line: &Value) -> Vec<&str> {
    line["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["code"].as_str().unwrap())
        .collect()
}

fn changed(from: &str, to: &str) -> String {
    assert!(RIGHT.contains(from), "{from}");
    RIGHT.replacen(from, to, 1)
}

const STRATEGY: &str = "return n % (m + 1) or min(n, m)";

#[test]
fn right_solutions_pass_in_any_style_and_encoding() {
    let latin: Vec<u8> = RIGHT.chars().map(|c| c as u8).collect();
    let utf16: Vec<u8> =
        format!("\u{feff}{RIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}", RIGHT.replace('\n', "\r\n").replace("    ", "\t"));
    let lambda = changed(
        &format!("def computador_escolhe_jogada(n, m):\n    {STRATEGY}"),
        "computador_escolhe_jogada = lambda n, m: n % (m + 1) or m",
    );
    let sources = [
        RIGHT.into(),
        include_bytes!("../solutions/right_messy.py").to_vec(),
        latin,
        utf16,
        windows.into(),
        lambda.into(),
        changed("except ValueError", "except").into(),
    ];
    for source in sources {
        let run = check(source, "--json");
        assert_eq!(
            (run.status, run.fields("verdict"), run.fields("findings")),
            (0, json!(["pass"]), json!([[]])),
            "{}",
            run.out
        );
    }
}

#[test]
fn each_finding_is_reported_alone() {
    let cases = [
        ("syntax-error", changed("def partida():", "def partida()")),
        ("missing-function", changed("def campeonato", "def Campeonatos")),
        ("input-before-definitions", format!("modo = input()\n{RIGHT}")),
        ("crash", changed(STRATEGY, &format!("1 // (n - 77)\n    {STRATEGY}"))),
        ("timeout", changed(STRATEGY, &format!("while (n, m) == (77, 5): pass\n    {STRATEGY}"))),
        (
            "timeout",
            changed(STRATEGY, &format!("while (n, m) == (77, 5): print('x' * 99)\n    {STRATEGY}")),
        ),
        ("illegal-move", changed(STRATEGY, "return n % (m + 1)")),
        ("thrown-win", changed(STRATEGY, "return 2 if (n, m) == (45, 3) else n % (m + 1) or m")),
        ("not-most-when-lost", changed(STRATEGY, "return n % (m + 1) or 1")),
        ("accepts-illegal", changed("<= min(n, m):", "<= m:")),
        ("accepts-illegal", changed("1 <= jogada", "0 <= jogada")),
        ("rejects-legal", changed("<= min(n, m):", "<= min(n, m) and jogada != 4:")),
        ("wrong-starter", changed("usuario = n % (m + 1) == 0", "usuario = n % (m + 1) != 0")),
        ("wrong-winner", changed("ganhou!\" if usuario", "ganhou!\" if not usuario")),
        ("wrong-score", changed("{vitorias} X {3 - vitorias}", "{3 - vitorias} X {vitorias}")),
        ("wrong-score", changed("range(3)", "range(4)")),
        ("crash-on-text", changed("except ValueError", "except KeyError")),
        ("inexact-phrase", changed("Você começa!", "voce  comeca")),
        (
            "refuses-small-heap",
            changed(
                "    usuario = n %",
                "    if n < m:\n        return partida()\n    usuario = n %",
            ),
        ),
        ("constant-score", changed("{vitorias} X {3 - vitorias}", "0 X 3")),
        ("assumes-computer-wins", changed(" if usuario else \"Você ganhou!\"", "")),
    ];
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (index, (_, source)) in cases.iter().enumerate() {
        fs::write(folder.path().join(format!("class/{index:02}.py")), source).unwrap();
    }
    let run = run_in(folder.path(), "check . --json", "");
    let lines = run.json();
    assert_eq!((run.status, lines.len()), (1, cases.len()));
    for (index, (line, (code, _))) in lines.iter().zip(&cases).enumerate() {
        assert_eq!((codes(line), line["verdict"] == "pass"), (vec![*code], index >= 16), "{line}");
    }
    let finding = |index: usize| &lines[index]["findings"][0];
    assert!(finding(1)["message"].as_str().unwrap().contains("Campeonatos"));
    assert_eq!(
        [&finding(3)["line"], &finding(7)["pieces"], &finding(7)["max"]],
        [&json!(2), &json!(45), &json!(3)]
    );
    assert_eq!(finding(7)["game"].as_array().unwrap().last(), Some(&json!([0])));
}

#[test]
fn a_constant_score_is_a_fault_once_a_real_game_shows_it() {
    let source = changed("{vitorias} X {3 - vitorias}", "0 X 3").replace(STRATEGY, "return 1");
    assert!(codes(&check(source, "--json").json()[0]).contains(&"wrong-score"));
}

#[test]
fn one_fault_does_not_hide_the_others() {
    let source = changed(STRATEGY, "while n == 1 == m - 1: pass\n    return 1 // (n != 9)")
        .replace("<= min(n, m):", "<= m:");
    let lines = check(source.replace("def campeonato", "def torneio"), "--json").json();
    assert_eq!(
        codes(&lines[0]),
        [
            "missing-function",
            "timeout",
            "thrown-win",
            "not-most-when-lost",
            "crash",
            "accepts-illegal"
        ]
    );
}

#[test]
fn what_cannot_be_judged_is_not_held_against_the_student() {
    let absent = format!(
        "import no_such_colours\n{}",
        changed(STRATEGY, &format!("no_such_colours.red\n    {STRATEGY}"))
    );
    let inline =
        changed("usuario_escolhe_jogada(n, m) if usuario", "int(input('Jogada? ')) if usuario");
    for (source, cause) in [(absent, "missing-module"), (inline, "not-followed")] {
        let run = check(source, "--json");
        assert_eq!(
            (run.status, run.fields("verdict"), run.fields("cause")),
            (0, json!(["not-checked"]), json!([cause]))
        );
    }
}

#[test]
fn candy_bots_are_found_and_asked_more_than_once() {
    let game = "import random\ndef show(name, left): print(name, left)\ndef ask(left): return int(input())\n";
    for (bots, flags, verdict, expected) in [
        ("def hod(left): return left % 29 or random.randint(1, 28)", "", "pass", &[][..]),
        ("def bot(max_take, left): return left % (max_take + 1) or 1", "", "pass", &[]),
        (
            "def random_bot(n): return 1\ndef smart_bot(n): return n % 29 or random.randint(1, 29)",
            "",
            "fail",
            &["illegal-move"],
        ),
        ("def bot(n): return (n - 1) % 28 or 1", "", "fail", &["thrown-win"]),
        ("def bot_a(n): return 1\ndef bot_b(n): return n % 29 or 5", "", "not-checked", &[]),
        (
            "def bot_a(n): return 1\ndef bot_b(n): return n % 29 or 5",
            "--function bot_b",
            "pass",
            &[],
        ),
        ("def is_over(n): return n == 0", "", "not-checked", &[]),
        ("", "--function bot", "fail", &["missing-function"]),
    ] {
        let lines = check(
            format!("{game}name = input()\n{bots}\nwhile True: ask(2021)\n"),
            &format!("--exercise candy --json {flags}"),
        )
        .json();
        assert_eq!(
            (lines[0]["verdict"].as_str().unwrap(), &codes(&lines[0])[..]),
            (verdict, expected),
            "{bots}"
        );
    }
}

#[test]
fn a_bot_in_any_language_is_checked_over_lines() {
    let bot = |body: &str, rules: &str| {
        let code = format!(
            "import sys\nfor line in sys.stdin:\n h = [int(w) for w in line.split()]\n {body}"
        );
        run(
            &format!(
                "check --json {rules} --command {}",
                shlex::try_quote(&format!("python3 -S -c '{code}'")).unwrap()
            ),
            "",
        )
    };
    let nim = "x = 0\n for n in h: x ^= n\n i = next((i for i, n in enumerate(h) if n ^ x < n), 0)\n h[i] = h[i] ^ x if x else 0\n print(*h)";
    assert_eq!(bot("print(h[0] % (h[1] + 1) or 1)", "").status, 0);
    assert_eq!(bot(nim, "--game nim").status, 0);
    assert_eq!(codes(&bot(nim, "--misere").json()[0]), ["thrown-win"]);
    assert_eq!(codes(&bot("break", "").json()[0]), ["crash"]);
    assert_eq!(bot(nim, "--game fibonacci-nim").status, 2);
    assert_eq!(
        codes(&run("check --json --command 'python3 examples/bot.py'", "").json()[0]),
        ["thrown-win"]
    );
}

#[test]
fn a_spreadsheet_gets_no_formula_and_a_terminal_no_escape() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("=1+1.py"), changed(STRATEGY, "raise ValueError('\\x1b[2J')"))
        .unwrap();
    let csv = run_in(folder.path(), "check =1+1.py --csv --lang pt", "").out;
    assert!(
        csv.starts_with("\u{feff}\"Arquivo\";\"Resultado\"") && csv.contains("\r\n\"'=1+1.py\";"),
        "{csv}"
    );
    assert!(!run_in(folder.path(), "check =1+1.py", "").out.contains('\u{1b}'));
}

#[test]
fn having_no_python_is_said_clearly() {
    let output =
        crate::command(".".as_ref(), "check tests/solutions").env("PATH", "").output().unwrap();
    assert!(
        output.status.code() == Some(2)
            && String::from_utf8_lossy(&output.stderr).contains("No working Python")
    );
}
