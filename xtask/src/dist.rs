//! The archive that players download: both programs, the manual, and the licences of all that is in
//! them.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::programs;

const PROGRAMS: [&str; 2] = ["kinstead", "kinstead-cli"];
/// On Linux the game has sound only if that is asked for.
const FEATURES: [&str; 2] = ["--features", "kinstead/sound"];
const MANUAL: [&str; 2] = ["docs", "docs/images"];
const NOTICES: [&str; 4] = ["LICENSE", "LICENCE", "COPYING", "NOTICE"];

#[derive(Debug, clap::Args)]
pub(crate) struct Plan {
    /// The folder to write it to [default: target/dist]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// None for the workspace's own.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let staging = tempfile::tempdir()?;
    let name = format!("kinstead-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let root = staging.path().join(&name);
    let workspace = programs::workspace();
    fs::create_dir_all(root.join("licences"))?;
    for program in PROGRAMS {
        copy_into(&root, &programs::build_with(program, &FEATURES)?)?;
    }
    if OS == "linux" {
        for file in files_in(&workspace.join("assets/desktop"))? {
            copy_into(&root, &file)?;
        }
    }
    for page in ["README.md", "CHANGELOG.md"] {
        copy_into(&root, &workspace.join(page))?;
    }
    for folder in MANUAL {
        fs::create_dir_all(root.join(folder))?;
        for file in files_in(&workspace.join(folder))? {
            copy_into(&root.join(folder), &file)?;
        }
    }
    for notice in [notices_in(workspace)?, notices_in(&workspace.join("assets/fonts"))?].concat() {
        copy_into(&root.join("licences"), &notice)?;
    }
    fs::write(root.join("licences/libraries.txt"), notices_of_libraries()?)?;

    let folder = plan.output.clone().unwrap_or_else(|| workspace.join("target/dist"));
    fs::create_dir_all(&folder)?;
    let archive = folder.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.arg("-czf").arg(&archive).arg("-C").arg(staging.path()).arg(&name);
    ensure!(tar.status().context("this needs `tar`")?.success(), "tar failed");
    println!("Wrote {}.", archive.display());
    Ok(())
}

fn copy_into(folder: &Path, file: &Path) -> Result<()> {
    let copied = fs::copy(file, folder.join(file.file_name().unwrap_or_default()));
    copied.map(drop).with_context(|| format!("cannot copy {}", file.display()))
}

fn files_in(folder: &Path) -> Result<impl Iterator<Item = PathBuf>> {
    Ok(fs::read_dir(folder)?.flatten().map(|it| it.path()).filter(|it| it.is_file()))
}

fn notices_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_a_notice = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        NOTICES.iter().any(|start| name.starts_with(start))
    };
    Ok(files_in(folder)?.filter(is_a_notice).collect())
}

/// Every library with its terms, and then each text once, under those that it is for.
fn notices_of_libraries() -> Result<String> {
    let metadata = programs::cargo()
        .args(["metadata", "--format-version", "1", "--locked", "--filter-platform", "host-tuple"])
        .args(FEATURES)
        .output()?;
    ensure!(metadata.status.success(), "{}", String::from_utf8_lossy(&metadata.stderr));
    let mut page = String::new();
    let mut texts = BTreeMap::<String, Vec<String>>::new();
    let Metadata { packages } = serde_json::from_slice(&metadata.stdout)?;
    for Package { name, version, license, manifest_path, .. } in
        packages.into_iter().filter(|it| it.source.is_some())
    {
        writeln!(page, "{name} {version}: {}", license.unwrap_or_default())?;
        for notice in notices_in(&manifest_path.with_file_name(""))? {
            texts
                .entry(String::from_utf8_lossy(&fs::read(notice)?).into())
                .or_default()
                .push(name.clone());
        }
    }
    for (text, names) in texts {
        writeln!(page, "\n======== {}\n\n{text}", names.join(", "))?;
    }
    Ok(page)
}
