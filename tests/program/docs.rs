//! Every `console` example in the docs is real output. A line of `…` stands for lines left out,
//! and a `<!-- typed: … -->` comment before an example gives its input.

use std::fs;
use std::path::Path;

fn assert_shown(output: &str, shown: &str, context: &str) {
    let actual: String = output.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let mut rest = &actual[..];
    for (index, part) in format!("\n{shown}").split("\n…\n").enumerate() {
        let part = if index == 0 { part.strip_prefix('\n').unwrap_or(part) } else { part };
        let at = rest
            .find(part)
            .filter(|&at| index > 0 || at == 0)
            .unwrap_or_else(|| panic!("{context}\n{actual}"));
        rest = &rest[at + part.len()..];
    }
    assert!(rest.is_empty() || shown.ends_with("…\n"), "{context}\n{actual}");
}

#[test]
fn examples_are_real() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = [root.to_owned(), root.join("docs")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut tried = 0;
    for path in files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
    {
        let page = fs::read_to_string(&path).unwrap();
        for (at, fence) in page.match_indices("```console\n") {
            let comment = page[..at]
                .trim_end()
                .lines()
                .last()
                .and_then(|line| line.strip_prefix("<!-- typed: "));
            let input = comment.unwrap_or("").trim_end_matches("-->").replace(' ', "\n");
            for example in
                page[at + fence.len()..].split("```").next().unwrap().split("$ bachet ").skip(1)
            {
                let (words, shown) = example.split_once('\n').unwrap();
                let run = crate::run(words, &*input);
                assert_shown(&(run.out + &run.err), shown, &format!("{}: {words}", path.display()));
                tried += 1;
            }
        }
    }
    assert!(tried > 15);
}
