//! Builds the client from a copy in `OUT_DIR`, since a build may not write to its source tree, and lists the result
//! for `embed/lib.rs`.

#[path = "bundling/engine.rs"]
mod engine;

use std::error::Error;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOURCES: [&str; 9] = [
    "browsers.json",
    "bundling",
    "index.html",
    "package-lock.json",
    "package.json",
    "public",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];

/// Read by `embed/page.rs`, and never served as they are.
const TEMPLATES: [&str; 2] = ["index.html", "preloads.json"];

const NEEDS_NODE: &str = "the web client needs npm, from Node.js 20.19 or newer, on PATH";

fn main() {
    if let Err(error) = build() {
        println!("cargo::error={error}");
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let client = out.join("client");
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        mirror(Path::new(source), &client.join(source))?;
    }
    // A packaged crate has its own copy, by a link that a checkout on Windows leaves as a plain file.
    let locales = if Path::new("locales").is_dir() { "locales" } else { "../locales" };
    println!("cargo::rerun-if-changed={locales}");
    mirror(Path::new(locales), &out.join("locales"))?;
    fs::write(out.join("locales.rs"), server_strings(&out.join("locales"))?)?;
    install(&client)?;
    let engine = engine::build(&out)?.unwrap_or_default();
    println!("cargo::rustc-env=CHAUTARI_ENGINE={}", engine.display());
    run(npm(&client).args(["run", "build"]).env("CHAUTARI_ENGINE", engine), NEEDS_NODE)?;
    fs::write(out.join("assets.rs"), listing(&client.join("dist"))?)?;
    Ok(())
}

fn mirror(source: &Path, target: &Path) -> Result<()> {
    if target.is_dir() {
        fs::remove_dir_all(target)?;
    }
    for file in files(source)? {
        let copy: PathBuf = target.iter().chain(file.strip_prefix(source)?).collect();
        fs::create_dir_all(copy.parent().unwrap_or(target))?;
        // Unlike `fs::copy`, this leaves the copy writable when the source is read-only.
        fs::write(copy, fs::read(file)?)?;
    }
    Ok(())
}

fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        found.extend(files(&entry?.path())?);
    }
    found.sort();
    Ok(found)
}

fn install(client: &Path) -> Result<()> {
    let wanted = fs::read(client.join("package-lock.json"))?;
    let installed = client.join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        let arguments = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];
        run(npm(client).args(arguments), NEEDS_NODE)?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

fn npm(client: &Path) -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(client).env("NODE_ENV", "production");
    npm
}

fn run(command: &mut Command, advice: &str) -> Result<()> {
    let output =
        command.stdin(Stdio::null()).output().map_err(|error| format!("{advice}: {error}"))?;
    if output.status.success() {
        return Ok(());
    }
    // Cargo shows only its own directives when a script reports an error.
    for line in String::from_utf8_lossy(&output.stderr).lines() {
        println!("cargo::warning={line}");
    }
    let (program, task) = (command.get_program(), command.get_args().next().unwrap_or_default());
    Err(format!("`{} {}` failed ({}); {advice}", program.display(), task.display(), output.status)
        .into())
}

/// Each language's tag, with the text of the files that the server reads.
fn server_strings(locales: &Path) -> Result<String> {
    let mut languages = String::new();
    for settings in files(locales)?.iter().filter(|file| file.ends_with("language.json")) {
        let tag = settings.parent().and_then(Path::file_name).unwrap_or_default();
        // A translation may lack either file.
        let sources = ["main.ftl", "server.ftl"]
            .map(|name| fs::read_to_string(settings.with_file_name(name)).unwrap_or_default());
        writeln!(languages, "({tag:?}, {sources:?}),")?;
    }
    Ok(format!("[\n{languages}]"))
}

fn listing(dist: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    let mut assets = String::new();
    for file in files(dist)? {
        let name = file.strip_prefix(dist)?.to_string_lossy().replace('\\', "/");
        if name.ends_with(".gz") || name.ends_with(".br") {
            continue;
        }
        (&name, fs::read(&file)?).hash(&mut hasher);
        if TEMPLATES.contains(&name.as_str()) {
            continue;
        }
        let compressed = |suffix| match file.with_added_extension(suffix) {
            variant if variant.exists() => format!("Some(include_bytes!({variant:?}))"),
            _ => "None".to_owned(),
        };
        writeln!(
            assets,
            "({name:?}, Asset {{ content_type: {:?}, immutable: {}, plain: include_bytes!({file:?}), gzip: {}, brotli: {} }}),",
            content_type(&name)?,
            name.starts_with("assets/"),
            compressed("gz"),
            compressed("br"),
        )?;
    }
    let hash = hasher.finish();
    Ok(format!(
        "const HASH: &str = \"{hash:016x}\";\nstatic ASSETS: &[(&str, Asset)] = &[\n{assets}];\n"
    ))
}

fn content_type(name: &str) -> Result<&'static str> {
    Ok(match name.rsplit('.').next() {
        Some("bin") => "application/octet-stream",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        _ => return Err(format!("web-client/build.rs knows no content type for {name}").into()),
    })
}
