/// Why the server closes a socket. A browser cannot read the status of a failed upgrade, so a socket that is rejected
/// is accepted and then closed with one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseCode {
    Matched = 1000,
    SeatReplaced = 4001,
    WatcherReplaced = 4003,
    NoRoom = 4004,
    TooFast = 4008,
    BadFrame = 4009,
    Unavailable = 4010,
    QueueFull = 4011,
    Silent = 4012,
    QuotaSpent = 4013,
}

impl CloseCode {
    pub const ALL: [Self; 10] = [
        Self::Matched,
        Self::SeatReplaced,
        Self::WatcherReplaced,
        Self::NoRoom,
        Self::TooFast,
        Self::BadFrame,
        Self::Unavailable,
        Self::QueueFull,
        Self::Silent,
        Self::QuotaSpent,
    ];

    /// An explanation for developers. A close frame holds at most 123 bytes of it.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Matched => "the room is ready",
            Self::SeatReplaced => "a newer socket on this seat pushed this one out",
            Self::WatcherReplaced => "a newer watcher pushed this one out",
            Self::NoRoom => "no such room, or its code is closed",
            Self::TooFast => "too many messages or tries",
            Self::BadFrame => "messages are text, of at most 2 KiB",
            Self::Unavailable => "the room cannot be read just now",
            Self::QueueFull => "the queue has made as many pairs as it can for this minute",
            Self::Silent => "nothing was heard from this socket for a minute",
            Self::QuotaSpent => "the server has spent its allowance for today; play resumes at 00:00 UTC",
        }
    }
}
