//! Where a push may be sent. A client names the address, so anything not listed is refused.

use std::str::FromStr;

use reqwest::Url;

/// The browsers' own services, over HTTPS on its usual port. A leading dot stands for any name.
const BUILT_IN: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// A scheme, a host and a port.
#[derive(Clone, Debug)]
pub(crate) struct Origin(Url);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Origin, Self::Err> {
        let is_bare =
            |url: &Url| url.as_str() == format!("{}/", url.origin().ascii_serialization());
        web_address(text.trim())
            .filter(is_bare)
            .map(Origin)
            .ok_or("expected an origin with no path, such as https://push.example.org:8443")
    }
}

fn web_address(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| {
        ["http", "https"].contains(&url.scheme())
            && url.username().is_empty()
            && url.password().is_none()
    })
}

/// The endpoint as it will be requested, if it is at a built-in origin or one of `others`.
pub(super) fn allowed(endpoint: &str, others: &[Origin]) -> Option<Url> {
    web_address(endpoint).filter(|url| {
        is_built_in(url) || others.iter().any(|other| other.0.origin() == url.origin())
    })
}

fn is_built_in(url: &Url) -> bool {
    let host = url.domain().unwrap_or_default();
    let matches =
        |&name: &&str| if name.starts_with('.') { host.ends_with(name) } else { host == name };
    url.scheme() == "https" && url.port().is_none() && BUILT_IN.iter().any(matches)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_origin_matches() {
        let others = ["http://push.test:8000".parse().unwrap()];
        for (endpoint, wanted) in [
            ("https://fcm.googleapis.com/fcm/send/a", true),
            ("https://FCM.googleapis.com:443/a", true),
            ("https://web.push.apple.com/a", true),
            ("https://wns2-par02p.notify.windows.com/w/?token=a", true),
            ("http://push.test:8000/a", true),
            ("http://push.test/a", false),
            ("https://push.test:8000/a", false),
            ("http://fcm.googleapis.com/a", false),
            ("https://fcm.googleapis.com:8443/a", false),
            ("https://fcm.googleapis.com.other.test/a", false),
            ("https://fcm.googleapis.com@other.test/a", false),
            ("https://other.test\\@fcm.googleapis.com/a", false),
            ("https://notpush.apple.com/a", false),
            ("fcm.googleapis.com", false),
        ] {
            assert_eq!(allowed(endpoint, &others).is_some(), wanted, "{endpoint}");
        }
    }

    #[test]
    fn an_origin_has_a_scheme_and_no_path() {
        assert!("https://push.test/".parse::<Origin>().is_ok());
        for text in ["push.test", "https://push.test/path", "ftp://push.test", ""] {
            assert!(text.parse::<Origin>().is_err(), "{text}");
        }
    }
}
