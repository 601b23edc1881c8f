//! The engine, built natively as the server's tests build it. Each line in is `[ask, now, seed]`, and each line out its answer.

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        let (ask, now, seed): (String, f64, String) = serde_json::from_str(&line?)?;
        println!("{}", harb_al_sufun::device::perform(&ask, now, &seed));
    }
    Ok(())
}
