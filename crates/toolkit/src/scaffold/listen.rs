//! Receives problems from Competitive Companion, on loopback.

use super::companion::{self, Importer, Page};
use crate::system::text::visible;
use crate::system::{interrupt, message};
use crate::workspace::Workspace;
use anyhow::{Context, Result};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, thread};

const BODY_LIMIT: u64 = 16 << 20;
const HEAD_LIMIT: u64 = 16 << 10;

/// An HTTP status, and the reason for it.
type Refusal = (&'static str, String);

pub fn listen(workspace: &Workspace, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}; PORT=4244 names another"))?;
    message::status(format!("listening on {}; Ctrl-C stops", listener.local_addr()?));
    let (sender, arrivals) = mpsc::channel();
    // Only the thread that imports may hear Ctrl-C, since only it knows when a problem is whole.
    let postponed = interrupt::postpone();
    // The extension waits only half a second, so a slow client or a slow disk must not hold it up.
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            thread::spawn(move || serve(&stream, &sender));
        }
    });
    drop(postponed);
    let mut importer = Importer::new(workspace);
    // Other commands may add or remove problems while this one waits, so each burst starts afresh.
    for first in &arrivals {
        importer.import_all(iter::once(first).chain(arrivals.try_iter()))?;
    }
    Ok(())
}

fn serve(mut stream: &TcpStream, pages: &mpsc::Sender<Page>) -> io::Result<()> {
    stream.set_read_timeout(Some(Duration::from_secs(5)))?;
    let status = match receive(stream) {
        Ok(received) => {
            received.into_iter().for_each(|page| _ = pages.send(page));
            "200 OK"
        }
        Err((status, why)) => {
            message::aside(format!("refused a request: {}", visible(why.as_bytes())));
            status
        }
    };
    stream.write_all(
        format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n").as_bytes(),
    )?;
    // Closing with a body unread would reset the connection and lose the reply.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut stream.take(4 * BODY_LIMIT), &mut io::sink()).map(drop)
}

fn receive(stream: &TcpStream) -> Result<Vec<Page>, Refusal> {
    let bad = |why: &dyn std::fmt::Display| ("400 Bad Request", format!("{why:#}"));
    let mut reader = BufReader::new(stream).take(HEAD_LIMIT);
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n")
        && reader.read_until(b'\n', &mut head).map_err(|why| bad(&why))? > 0
    {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if request.parse(&head).map_err(|why| bad(&why))?.is_partial() {
        return Err(bad(&"its head is cut short or too long"));
    }
    let header = |name: &str| {
        let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        header.map(|header| String::from_utf8_lossy(header.value))
    };
    // A browser names the sender of every POST, and a page cannot pose as an extension.
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    if let Some(origin) = header("Origin").filter(|origin| !is_extension(origin)) {
        return Err(("403 Forbidden", format!("it comes from the web page {origin}")));
    }
    if request.method != Some("POST") {
        return Err(("405 Method Not Allowed", "it is not a POST".into()));
    }
    let length = header("Content-Length").and_then(|text| text.trim().parse().ok());
    let length = length.ok_or(("411 Length Required", "it gives no length".into()))?;
    if length > BODY_LIMIT {
        return Err(("413 Content Too Large", format!("its body is over {} MB", BODY_LIMIT >> 20)));
    }
    reader.set_limit(length);
    companion::parse(&io::read_to_string(reader).map_err(|why| bad(&why))?).map_err(|why| bad(&why))
}
