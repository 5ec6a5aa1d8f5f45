//! `--save`, `resume` and `review`.

use std::fs;

use serde_json::json;

use crate::run_in;

#[test]
fn a_saved_game_resumes_and_is_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str, input: &str| run_in(folder.path(), words, input);
    run("nim --pieces 10 --max 3 --first me --save g.json", "2\n");
    let resumed = run("resume g.json --json", "2\n");
    assert_eq!((resumed.fields("move"), resumed.fields("winner")), (json!(["2", "3"]), json!([2])));
    let review = run("review g.json --json", "");
    let first = json!({"game": 1, "ply": 1, "player": 1, "move": "2", "heaps": [8], "before": "win", "mistake": false, "winning": [[8]]});
    assert_eq!(
        (&review.json()[0], review.fields("mistake")),
        (&first, json!([false, false, true, false]))
    );
    assert!(run("review g.json", "").out.contains("bachet play 5 --max 3 --first me"));
    assert!(!folder.path().join("data").exists());
}

#[test]
fn a_new_game_destroys_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    run_in(folder.path(), "play 9 9 --save g.json --first me", "1 1\n");
    let unfinished = read("g.json");
    assert!(
        run_in(folder.path(), "play 5 5 --save g.json --first me", "").out.contains("g.1.json")
    );
    assert_eq!(read("g.1.json"), unfinished);
    for content in
        ["my essay", &unfinished[..90], &unfinished.replace("\"version\": 1", "\"version\": 7")]
    {
        fs::write(folder.path().join("g.json"), content).unwrap();
        for words in ["resume g.json", "review g.json", "nim --save g.json"] {
            let run = run_in(folder.path(), words, "1\n1\n1\n");
            assert!(
                run.status == 2 && run.err.contains("untouched") && read("g.json") == content,
                "{words}"
            );
        }
    }
}

#[test]
fn a_failed_save_is_told_once_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let run = run_in(folder.path(), "nim --pieces 8 --max 3 --save nowhere/g.json", "1\n1\n");
    assert!(
        run.status == 0
            && run.out.matches("cannot be saved").count() == 1
            && run.out.contains("The computer wins!")
    );
}

#[test]
fn two_programs_on_one_file_both_keep_their_game() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "play 90 --opponent human --save g.json", "");
    let mut first = Command::new(crate::PROGRAM);
    let mut first = first
        .args(["resume", "g.json", "--json"])
        .current_dir(&folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(first.stdout.take().unwrap());
    said.read_line(&mut String::new()).unwrap();
    run_in(folder.path(), "resume g.json", "1\n");
    first.stdin.take().unwrap().write_all(b"2\n").unwrap();
    assert!(first.wait().unwrap().success());
    let moves = |name| run_in(folder.path(), &format!("review {name} --json"), "").fields("move");
    assert_eq!([moves("g.json"), moves("g.1.json")], [json!(["1"]), json!(["2"])]);
}
