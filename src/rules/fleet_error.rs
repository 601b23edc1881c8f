/// Why a list of ships is not a legal fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FleetError {
    #[error("a ship's ends must be cells from A1 to J10")]
    OffBoard,
    #[error("a ship lies across or down, and is written top-left end first, as in B4-D4")]
    NotStraight,
    #[error("a fleet is five ships, of 5, 4, 3, 3 and 2 cells")]
    WrongShips,
    #[error("two ships overlap")]
    Overlap,
    #[error("two ships share a side; they may only meet at a corner")]
    SideContact,
}
