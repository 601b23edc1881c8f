use harb_al_sufun::{
    room::{Attendee, CloseCode, Throttle, Verdict, address_key, online, surplus},
    rules::{BySeat, Seat},
};

fn crowd(seat: Option<Seat>, heard: impl IntoIterator<Item = u64>) -> Vec<Attendee> {
    heard.into_iter().map(|heard_at| Attendee { seat, heard_at }).collect()
}

#[test]
fn a_seat_is_online_for_30_s_after_any_of_its_sockets_was_heard() {
    let sockets = [crowd(Some(Seat::Host), [0, 5000]), crowd(None, [35_000])].concat();
    assert_eq!(online(&sockets, 35_000), BySeat { host: true, guest: false });
    assert_eq!(online(&sockets, 35_001), BySeat { host: false, guest: false });
}

#[test]
fn the_quietest_of_a_full_group_makes_way_and_no_one_else() {
    let full =
        [crowd(Some(Seat::Host), [1, 1, 1, 1]), crowd(Some(Seat::Guest), [9, 7, 8, 7]), crowd(None, 2..52)].concat();
    assert_eq!(surplus(&full), None);
    assert_eq!(surplus(&[full.clone(), crowd(Some(Seat::Guest), [99])].concat()), Some((5, CloseCode::SeatCrowded)));
    assert_eq!(surplus(&[full, crowd(None, [99])].concat()), Some((8, CloseCode::GalleryCrowded)));
}

#[test]
fn a_socket_has_a_burst_of_40_then_10_a_second() {
    let mut throttle = Throttle::default();
    let mut allowed = |count, now| (0..count).filter(|_| throttle.admit(now) == Verdict::Allow).count();
    assert_eq!([allowed(45, 5000), allowed(15, 6000), allowed(45, 60_000)], [40, 10, 40]);
}

#[test]
fn the_40th_refusal_in_a_row_closes_the_socket() {
    let mut throttle = Throttle::default();
    assert!((0..79).all(|_| throttle.admit(0) != Verdict::Close));
    assert_eq!(throttle.admit(100), Verdict::Allow);
    assert!((0..39).all(|_| throttle.admit(100) == Verdict::Refuse));
    assert_eq!(throttle.admit(100), Verdict::Close);
}

#[test]
fn an_ipv6_network_counts_as_one_address() {
    assert_eq!(address_key("2001:db8:1:2:aaaa::1"), address_key("2001:db8:1:2:bbbb::2"));
    assert_ne!(address_key("2001:db8:1:2::1"), address_key("2001:db8:1:3::1"));
    assert_eq!(address_key("::ffff:192.0.2.1"), "192.0.2.1");
    assert_ne!(address_key("192.0.2.1"), address_key("192.0.2.2"));
}
