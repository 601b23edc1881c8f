//! Turn notices, sent by Web Push (RFC 8030).
//!
//! A room or a party stores its players' [`Subscribers`], and can say at any moment what [`Notice`] each is due. The
//! machine turns a new one into a [`Push`] unless that player has a page in front, and the driver posts it.

mod key;
mod notice;
mod push;
mod subscribers;
mod subscription;

pub use key::PushKey;
pub use notice::{Notice, NoticeEvent};
pub use push::{Push, PushAnswer, PushOutcome};
pub use subscribers::Subscribers;
pub use subscription::{Subscription, is_push_service};
