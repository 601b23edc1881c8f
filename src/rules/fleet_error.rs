/// Why a list of ships is not a legal fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FleetError {
    #[error("a ship's ends must be cells of the sea")]
    OffBoard,
    #[error("a ship lies across or down, and is written top-left end first, as in B4-D4")]
    NotStraight,
    #[error("a fleet has one ship for each length that its sea lists")]
    WrongShips,
    #[error("a ship lies on an island")]
    OnIsland,
    #[error("two ships overlap")]
    Overlap,
    #[error("two ships share a side; they may only meet at a corner")]
    SideContact,
}
