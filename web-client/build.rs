//! Builds the client for `embed/lib.rs`, from a copy in `OUT_DIR`, since a build may not write to its source tree.

#[path = "bundling/engine.rs"]
mod engine;

use std::error::Error;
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
    let engine = if cfg!(clippy) { leave_empty(&client)? } else { bundle(&client, &out)? };
    println!("cargo::rustc-env=CHAUTARI_ENGINE={}", engine.display());
    println!("cargo::rustc-env=CHAUTARI_BUILD={:016x}", hash(&client.join("dist"))?);
    Ok(())
}

/// Fills `dist`, and gives the folder of the engine that went into it.
fn bundle(client: &Path, out: &Path) -> Result<PathBuf> {
    install(client)?;
    let engine = engine::build(out)?.unwrap_or_default();
    run(npm(client).args(["run", "build"]).env("CHAUTARI_ENGINE", &engine), NEEDS_NODE)?;
    Ok(engine)
}

/// Clippy runs nothing, so all it needs is that the files which `embed/` includes exist.
fn leave_empty(client: &Path) -> Result<PathBuf> {
    fs::create_dir_all(client.join("dist"))?;
    for included in ["index.html", "preloads.json"] {
        fs::write(client.join("dist").join(included), "")?;
    }
    Ok(PathBuf::new())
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

fn hash(dist: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for file in files(dist)? {
        // Nodes whose compressors differ still have the same client.
        if file.extension().is_none_or(|it| it != "gz" && it != "br") {
            fs::read(file)?.hash(&mut hasher);
        }
    }
    Ok(hasher.finish())
}
