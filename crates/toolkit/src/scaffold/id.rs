//! Problem ids: which are legal, and which one a URL stands for.

use crate::judges::PROFILES;
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

/// Names of the right form that the workspace uses for other packages.
const TAKEN: [&str; 3] = ["proconio-lite", "proconio-derive", "ac-library-rs"];

pub fn check(id: &str) -> Result<()> {
    let legal = Regex::new("^[a-z][a-z0-9]*(-[a-z0-9_]+)+$")?.is_match(id) && id.len() <= 100;
    let near = slug(id);
    let near = if near.contains('-') { near } else { format!("local-{near}") };
    let hint = if near == id || near.ends_with('-') {
        String::new()
    } else {
        format!("; did you mean `{near}`?")
    };
    ensure!(
        legal,
        "{id:?} is not an id: that is `<judge>-<problem>` in lower case, at most 100 long{hint}"
    );
    ensure!(!TAKEN.contains(&id), "`{id}` is the name of a library");
    Ok(())
}

/// By the patterns of `judges.toml`. On any other site, the id is its name and the URL's path.
pub fn from_url(url: &str) -> Result<String> {
    let parts = Regex::new(r"^(?i:https?)://(?:www\.)?([\w.-]+)(?::\d+)?([/?][^#]*)")?;
    let parts = parts.captures(url).with_context(|| format!("{url:?} is not a problem's URL"))?;
    let (host, path) = (parts[1].to_lowercase(), &parts[2]);
    for judge in PROFILES.iter() {
        for pattern in &judge.urls {
            if let Some(found) =
                Regex::new(&format!(r"^(?:[\w-]+\.)*{pattern}"))?.captures(&format!("{host}{path}"))
            {
                let names: Vec<&str> =
                    found.iter().skip(1).flatten().map(|it| it.as_str()).collect();
                return checked(&format!("{}-{}", judge.name, names.join("-")), url);
            }
        }
    }
    let is_generic = |label: &&str| ["com", "org", "net", "edu", "ac", "co"].contains(label);
    let site = host.rsplit('.').skip(host.contains('.') as usize).find(|label| !is_generic(label));
    let site = slug(site.unwrap_or("site")).replace('-', "");
    let site = if site.starts_with(|c: char| c.is_ascii_lowercase()) {
        site
    } else {
        format!("site{site}")
    };
    let path = slug(path);
    let is_filler = |word: &&str| ["problem", "problems", "html", "php", "id"].contains(word);
    checked(
        &format!(
            "{site}-{}",
            path.split('-').filter(|word| !is_filler(word)).collect::<Vec<_>>().join("-")
        ),
        url,
    )
}

fn checked(words: &str, url: &str) -> Result<String> {
    let id = slug(words);
    check(&id).with_context(|| format!("{url:?} does not name a problem"))?;
    Ok(id)
}

fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_judge_has_its_urls() {
        for (url, id) in [
            ("https://atcoder.jp/contests/abc176/tasks/abc176_d?lang=en", "atcoder-abc176-d"),
            ("https://codeforces.com/contest/1927/problem/F1", "codeforces-1927-f1"),
            ("https://m1.codeforces.com/problemset/problem/1927/F1", "codeforces-1927-f1"),
            ("https://codeforces.com/gym/104114/problem/A#x", "codeforces-104114-a"),
            ("https://codeforces.com/group/a1B/contest/77/problem/C", "codeforces-77-c"),
            ("https://www.luogu.com.cn/problem/P1001?contestId=5", "luogu-p1001"),
            ("https://www.luogu.com.cn/problem/AT_abc176_d", "luogu-at-abc176-d"),
            ("https://leetcode.cn/problems/two-sum/description/", "leetcode-two-sum"),
            ("https://cses.fi/problemset/task/1193/", "cses-1193"),
            ("https://open.kattis.com/contests/x1/problems/coast", "kattis-coast"),
            ("https://judge.yosupo.jp/problem/shortest_path", "yosupo-shortest-path"),
            (
                "http://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=ALDS1_13_C",
                "aoj-alds1-13-c",
            ),
            ("https://onlinejudge.u-aizu.ac.jp/problems/ALDS1_13_C", "aoj-alds1-13-c"),
            (
                "https://onlinejudge.u-aizu.ac.jp/courses/lesson/1/ALDS1/13/ALDS1_13_C",
                "aoj-alds1-13-c",
            ),
            ("https://www.acwing.com/problem/content/description/846/", "acwing-846"),
            ("https://www.lanqiao.cn/problems/3512/learning/", "lanqiao-3512-learning"),
            ("http://poj.org/problem?id=1475", "poj-1475"),
            ("https://example.com/../../x", "example-x"),
        ] {
            assert_eq!(super::from_url(url).unwrap(), id);
        }
        for url in ["", "file:///etc/passwd", "https://example.com/", "https://example.com/题"] {
            assert!(super::from_url(url).is_err(), "{url}");
        }
    }
}
