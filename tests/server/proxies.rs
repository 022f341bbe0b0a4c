//! Behind a platform's proxy, each visitor has an address of their own.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::thread;

use crate::harness::*;

const RUDE: &str = "203.0.113.7";
const POLITE: &str = "203.0.113.8";
/// The public address that a platform puts last in `X-Forwarded-For`.
const EDGE: &str = "198.51.100.1";
/// A variable that the platform sets, and the header in which it names the visitor.
const PLATFORMS: [(&str, &str); 3] = [
    ("FLY_APP_NAME", "Fly-Client-IP"),
    ("RENDER_SERVICE_ID", "CF-Connecting-IP"),
    ("RAILWAY_SERVICE_ID", "X-Real-IP"),
];

/// A platform's proxy, as it treats the requests of one visitor.
fn proxy_for(visitor: &'static str, header: &'static str, server: SocketAddr) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let relay = move |mut outside: TcpStream| -> std::io::Result<()> {
        let (mut request, mut inside) =
            (BufReader::new(outside.try_clone()?), TcpStream::connect(server)?);
        let head = (&mut request).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let head: String =
            head.filter(|line| !line.starts_with(header)).map(|line| line + "\r\n").collect();
        write!(inside, "{head}{header}: {visitor}\r\nX-Forwarded-For: {visitor}, {EDGE}\r\n\r\n")?;
        let mut onward = inside.try_clone()?;
        thread::spawn(move || std::io::copy(&mut request, &mut onward));
        std::io::copy(&mut inside, &mut outside)?;
        outside.shutdown(Shutdown::Both)
    };
    thread::spawn(move || {
        listener.incoming().flatten().for_each(|it| drop(thread::spawn(move || relay(it))))
    });
    address
}

fn a_ban_shuts_out_one_visitor(mut server: Server, header: &'static str) {
    let folder = server.folder.clone();
    let admin =
        |arguments: &[&str]| output_of(&mut folder.chautari(&[&["admin"], arguments].concat()));
    let direct = server.address;
    let [rude, polite] = [RUDE, POLITE].map(|visitor| proxy_for(visitor, header, direct));
    server.address = rude;
    let room = server.create(bagh_chal(json!({})));
    eventually("the address is stored", || admin(&["show", &room.id]).contains(RUDE));
    assert_eq!(server.status()["addresses"], "forwarded");

    for address in ["127.0.0.1", EDGE, RUDE] {
        admin(&["ban", address]);
    }
    let claims = [(header, POLITE), ("X-Forwarded-For", POLITE)];
    eventually("the ban holds", || {
        server.request("GET", &room.path(""), &claims, "").status == 403
    });
    server.address = polite;
    server.watch(&room);
    // The proxy itself, naming nobody.
    server.address = direct;
    server.state(&room);
    assert_eq!(server.status()["addresses"], "not_forwarded");
}

const FLAGS: [&str; 4] = ["--trusted-proxies", "127.0.0.1", "--metrics-listen", "127.0.0.1:0"];

#[test]
fn on_each_platform_a_ban_shuts_out_one_visitor_and_never_the_proxy() {
    at_once(PLATFORMS, |(variable, header)| {
        let folder = Folder::new();
        let mut command = folder.chautari(&FLAGS);
        command.env(variable, "games");
        a_ban_shuts_out_one_visitor(Server::run(&folder, command), header);
    });
}

#[test]
fn a_named_header_counts_only_from_a_trusted_proxy() {
    let named = ["--client-address-header", "X-Visitor"];
    a_ban_shuts_out_one_visitor(Server::with(&[&FLAGS[..], &named].concat()), "X-Visitor");

    let mut server = Server::with(&[&FLAGS[2..], &named].concat());
    server.address = proxy_for(RUDE, "X-Visitor", server.address);
    let room = server.create(bagh_chal(json!({})));
    let shown = || output_of(&mut server.folder.chautari(&["admin", "show", &room.id]));
    eventually("the address is stored", || shown().contains("from 127.0.0.1"));
    assert_eq!(server.status()["addresses"], "untrusted_proxy");
    server.logged("--trusted-proxies");
}
