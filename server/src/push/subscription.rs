//! What a browser gives to be sent pushes.

use chautari_play::protocol::{Code, Refusal, Text, not_allowed};
use chautari_play::room::Subscriber;
use serde::Deserialize;

use super::{Pushes, Recipient, origins};

/// `PushSubscription.toJSON()`, to which browsers may add.
#[derive(Deserialize)]
pub(crate) struct Subscription {
    endpoint: Text<2048>,
    keys: Keys,
}

#[derive(Deserialize)]
struct Keys {
    p256dh: String,
    auth: String,
}

impl Pushes {
    /// Checks a subscription. `None` is a wish for no more pushes.
    pub(crate) fn admit(
        &self,
        subscription: Option<Subscription>,
        language: Option<Text<35>>,
    ) -> Result<Option<Subscriber>, Refusal> {
        let Some(subscription) = subscription else { return Ok(None) };
        let language = language.map_or("en".into(), |tag| tag.0);
        let Subscription { endpoint: Text(endpoint), keys: Keys { p256dh, auth } } = subscription;
        if !self.is_on {
            return Err(Code::NotFound.because("this server sends no pushes"));
        }
        if origins::allowed(&endpoint, &self.origins).is_none() {
            let allowed = "an address at a browser's push service, or at one of --push-origins";
            return Err(not_allowed("subscription.endpoint", &endpoint, allowed));
        }
        Recipient::new(&p256dh, &auth)
            .map_err(|why| Code::BadRequest.because(format!("subscription.keys.{why}")))?;
        Ok(Some(Subscriber { endpoint, p256dh, auth, language }))
    }
}
