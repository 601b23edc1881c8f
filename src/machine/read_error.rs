use super::{Answer, Call, Caller};
use crate::protocol::CloseCode;

/// Why an object has no state that could serve an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReadError {
    /// There is no row: it never existed, or it has expired.
    Absent,
    /// Storage failed, and may work the next time.
    StorageFailed,
    /// Storage failed because the day's quota is spent.
    QuotaSpent,
    /// The row is damaged, or a newer release wrote it.
    Unreadable,
    /// The row is of another kind than the call is meant for.
    OtherKind,
}

impl ReadError {
    /// The answer to a call that cannot be served for this reason.
    pub fn answer_to(self, call: &Call) -> Answer {
        match (call, self) {
            // Readable or not, the row is somebody's.
            (
                Call::CreateRoom { .. }
                | Call::CreateParty { .. }
                | Call::CreateChallenge { .. }
                | Call::Arrange { .. },
                Self::Unreadable | Self::OtherKind,
            ) => Answer::Taken,
            // The receiver is gone, so the sender has nothing to retry.
            (Call::Report(_) | Call::Amend(_), Self::Absent | Self::OtherKind) => Answer::Acknowledged,
            (Call::Connect(Caller { uncounted: true, .. }), Self::Absent) | (Call::GetPass(_), _) => Answer::NoRoom,
            (Call::Connect(_) | Call::Enqueue { .. }, _) => Answer::Rejected(self.into()),
            (Call::Count(_) | Call::GetStats | Call::GetPushKey { .. }, _) => Answer::Unavailable,
            (_, Self::Absent) => Answer::NoRoom,
            (_, Self::QuotaSpent) => Answer::QuotaSpent,
            _ => Answer::Unavailable,
        }
    }
}

impl From<ReadError> for CloseCode {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Absent => Self::NoRoom,
            ReadError::QuotaSpent => Self::QuotaSpent,
            ReadError::StorageFailed | ReadError::Unreadable | ReadError::OtherKind => Self::Unavailable,
        }
    }
}
