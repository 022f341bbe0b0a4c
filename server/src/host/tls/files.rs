//! A certificate of the host's own. Whatever renews it need only replace the files.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;

use super::Served;

const LOOK_EVERY: Duration = Duration::from_secs(2);

pub(crate) struct Files {
    pub(crate) chain: PathBuf,
    pub(crate) key: PathBuf,
}

impl Files {
    pub(super) fn start(self, served: Arc<Served>) -> anyhow::Result<()> {
        let mut seen = self.read()?;
        self.serve(&seen, &served)?;
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(LOOK_EVERY).await;
                let Some(contents) = self.read().ok().filter(|it| *it != seen) else { continue };
                seen = contents;
                match self.serve(&seen, &served) {
                    Ok(()) => tracing::info!("took up a new certificate"),
                    Err(error) => {
                        tracing::warn!("{error:#}; the old certificate stays in use");
                        served.note_failure(format!("{error:#}"));
                    }
                }
            }
        });
        Ok(())
    }

    fn read(&self) -> anyhow::Result<[Vec<u8>; 2]> {
        let read = |path: &PathBuf| {
            std::fs::read(path).with_context(|| format!("can't read {}", path.display()))
        };
        Ok([read(&self.chain)?, read(&self.key)?])
    }

    fn serve(&self, [chain, key]: &[Vec<u8>; 2], served: &Served) -> anyhow::Result<()> {
        let validity = served.replace(chain, key).with_context(|| {
            format!(
                "can't use --tls-cert {} --tls-key {}",
                self.chain.display(),
                self.key.display()
            )
        })?;
        if !validity.contains(&SystemTime::now()) {
            tracing::warn!("the certificate has expired, or this machine's clock is wrong");
        }
        Ok(())
    }
}
