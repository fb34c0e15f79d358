fn depth(x: i64) -> i64 {
    if x == 0 { 0 } else { unsafe { std::ptr::read_volatile(&depth(x - 1)) + 1 } }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n = line.len() as i32;
    match line.trim() {
        "deep" => print!("{}", depth(1_000_000)),
        "endless" => print!("{}", depth(-1)),
        "index" => print!("{}", vec![1][n as usize]), // @index
        "sum" => print!("{}", [n, i32::MAX].iter().sum::<i32>()), // @sum
        "divide" => print!("{}", n / (n - 7)), // @divide
        "assert" => assert!(n == 0, "too long"), // @assert
        "thread" => drop(std::thread::spawn(|| panic!("lost")).join()), // @thread
        "memory" => print!("{}", vec![1u8; 1 << (n + 50)][line.capacity()]),
        _ => {}
    }
}
