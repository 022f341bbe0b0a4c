//! Builds `wasm/` for the browser, where the machine has the means.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use crate::{Result, run};

const TARGET: &str = "wasm32-unknown-unknown";
const SOURCES: [&str; 5] = ["wasm", "../play", "../engine", "../Cargo.toml", "../Cargo.lock"];
/// The WebAssembly leaves them out, so that only those who need them download them.
const WEIGHTS: &str = "../engine/src/bagh_chal/network/weights.bin";
/// `tests/prepare` puts a compiler here on a machine whose own can't be given the target.
const SPARE_COMPILER: &str = "../target/wasm-rust/bin/rustc";

/// The folder of the engine, its script and its weights, unless they are left out.
pub(crate) fn build(out: &Path) -> Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed=CHAUTARI_WASM");
    let required = match env::var("CHAUTARI_WASM").unwrap_or_default().as_str() {
        "" => false,
        "required" => true,
        "off" => return Ok(None),
        other => return Err(format!("CHAUTARI_WASM is `{other}`, not `required` or `off`").into()),
    };
    let remedy = if !Path::new("wasm").exists() {
        "install from the git repository".into()
    } else if let Some(compiler) = compiler()? {
        // Beside Cargo's profiles, so that they all share one build of it.
        return compile(&compiler, &out.ancestors().nth(4).unwrap_or(out).join("wasm")).map(Some);
    } else {
        format!("run `rustup target add {TARGET}` and build again")
    };
    let line = format!("play without a network is left out; to add it, {remedy}");
    if required {
        return Err(line.into());
    }
    println!("cargo::warning={line}");
    Ok(None)
}

fn compiler() -> Result<Option<PathBuf>> {
    let own = PathBuf::from(env::var("RUSTC")?);
    let answer =
        Command::new(&own).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    let libraries = PathBuf::from(String::from_utf8(answer.stdout)?.trim());
    if libraries.is_dir() {
        return Ok(Some(own));
    }
    // Rustup lists what it has installed here, so that adding the target makes this run again.
    let list = libraries.ancestors().nth(2).map(|folder| folder.join("components"));
    if let Some(list) = list.filter(|list| list.exists()) {
        println!("cargo::rerun-if-changed={}", list.display());
    }
    Ok(fs::canonicalize(SPARE_COMPILER).ok())
}

fn compile(compiler: &Path, folder: &Path) -> Result<PathBuf> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args(["rustc", "--package", "chautari-wasm", "--crate-type", "cdylib", "--locked"])
        .args(["--profile", "wasm", "--target", TARGET, "--target-dir"])
        .arg(folder)
        .env("RUSTC", compiler)
        // The server's flags and Clippy are not for this build, and nor is the folder that Cargo has locked.
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env("CARGO_BUILD_BUILD_DIR", folder);
    run(&mut cargo, "CHAUTARI_WASM=off builds without the browser's engine")?;

    let (compiled, bound) =
        (folder.join(TARGET).join("wasm/chautari_wasm.wasm"), folder.join("engine"));
    let age = |file: &Path| fs::metadata(file).and_then(|it| it.modified()).ok();
    if age(&bound.join("engine.js")) < age(&compiled) {
        Bindgen::new()
            .input_path(compiled)
            .out_name("engine")
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&bound)?;
    }
    fs::copy(WEIGHTS, bound.join("weights.bin"))?;
    Ok(bound)
}
