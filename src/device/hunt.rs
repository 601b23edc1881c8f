//! A hunt on the device. It takes a room's commands, as if it were round 1 of a room in which only the host fires.

use serde::Deserialize;
use serde_json::Value;

use super::EngineReply;
use crate::bot::Review;
use crate::hunt::HuntView;
use crate::protocol::{Envelope, Reason, Refusal, to_json};
use crate::room::{Command, Message};
use crate::rules::{Aim, Fleet, Hunt, Sea};
use crate::stored::{Row, Stored};

const ROUND: u32 = 1;

/// Before format 10, a daily game was a room whose battle was marked `solo`, and whose guest had the day's fleet.
pub(super) fn solo_battle(row: &Row) -> Option<&Value> {
    let phase = &row.json()["room"]["phase"];
    [&phase["battle"], &phase["over"]["battle"]].into_iter().find(|battle| battle["solo"] == true)
}

pub(super) fn from_solo_battle(battle: &Value) -> Option<Hunt> {
    let (fleet, shots) = (Fleet::deserialize(&battle["fleets"]["guest"]), Vec::deserialize(&battle["shots"]));
    Hunt::new(Sea::CLASSIC, fleet.ok()?, &[], None).replay(shots.ok()?).ok()
}

/// Answers one socket message.
pub(super) fn run_command(mut hunt: Hunt, text: &str) -> Option<EngineReply> {
    let Envelope { id, command } = Envelope::parse(text);
    let reply = |message: Message| to_json(&message, id).ok();
    let view = |hunt: &Hunt| reply(Message::Hunt(&HuntView::of(hunt)));
    let (row, reply) = match command.and_then(|command| apply(&mut hunt, &command).map(|()| command)) {
        Err(refusal) => (None, reply(Message::Refused(&refusal))),
        Ok(Command::Fire { .. }) => (Some(hunt.save().ok()?), view(&hunt)),
        Ok(Command::Review { round }) => (None, super::review_message(Review::alone(hunt.sightings()), round, id)),
        Ok(_) => (None, view(&hunt)),
    };
    Some(EngineReply { row, reply, ..EngineReply::default() })
}

fn apply(hunt: &mut Hunt, command: &Command) -> Result<(), Refusal> {
    match *command {
        Command::Sync => Ok(()),
        Command::Fire { round, .. } | Command::Review { round } if round != ROUND => Err(Reason::Stale.into()),
        Command::Fire { .. } if hunt.is_over() => Err(Reason::WrongPhase.into()),
        Command::Fire { turn, .. } if turn != hunt.sightings().moves().len() + 1 => Err(Reason::Stale.into()),
        Command::Fire { at, weapon, .. } => Ok(hunt.fire(Aim { at, weapon }).map(drop)?),
        Command::Review { .. } if hunt.is_over() => Ok(()),
        Command::Review { .. } => Err(Reason::WrongPhase.into()),
        _ => Err(Reason::NotAllowed.because("a hunt takes only sync, fire and review")),
    }
}
