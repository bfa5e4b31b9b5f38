//! Loops inside and after each other, with little in them but jumps to any level, and bounds that come from each other.
//!
//! A loop pass changes one loop, and has to tell the analyses what that means for all those around it and after it.

use std::ops::RangeInclusive;

use super::builder::Builder;
use super::dice::Dice;
use crate::ir::Type;

const LOOP_COUNT: RangeInclusive<usize> = 2..=5;
const PARTS_PER_LOOP: RangeInclusive<usize> = 0..=3;
/// All numbers have three digits, so that `%Old1#` and `%Old#` never become one hole.
const FIRST_NUMBER: usize = 100;

// These are in the notation of idioms. `#` becomes the number of a loop or a part, and a digit before it tells that one's holes apart.
const CONDITION: &str = "{icmp $pred# $X %Old1#, {%Invariant1#|%Old2#|%Small1#}|icmp $pred# $X %Old1#, %Invariant1#\
                         |xor i1 %Invariant3#, false|{and|or} i1 %Invariant3#, %Old3#|freeze i1 %if#}";
const VALUES: &str = "{%v# = load $X, ptr {%Invariant4#|%Address#}|%v# = $binop# $X %Old4#, {%Old5#|%Small2#}\
                      |%n# = trunc $X %Old4# to i1\n%v# = select i1 %n#, $X %Old5#, $X %Small2#\
                      |store $X %Old4#, ptr %Address#|straight_line}";
const START: &str = "{0|0|1|%Old6#}";
const EXIT_TEST: &str = "%next# = add $wrap# $X %iv#, {1|1|1|%Step#}\n\
                         %more# = icmp {ult|slt|ne|$pred#} $X {%next#|%next#|%iv#}, {%Old7#|%Old7#|%Invariant5#|%Count#|%Small3#}";

#[derive(Clone, Copy)]
enum Part {
    Loop,
    /// A `break` or a `continue`.
    Jump,
    Triangle,
    Value,
}

const PARTS: &[(usize, Part)] = &[(4, Part::Loop), (3, Part::Jump), (2, Part::Triangle), (3, Part::Value)];

/// The text so far.
struct Nest<'a, 'd> {
    dice: &'a mut Dice<'d>,
    text: String,
    block: String,
    /// The numbers of the loops that are open.
    open: Vec<usize>,
    loops_left: usize,
    last_number: usize,
}

impl Builder<'_, '_> {
    pub(super) fn random_nest(&mut self) {
        let loops_left = self.dice.within(LOOP_COUNT);
        let mut nest = Nest {
            dice: self.dice,
            text: String::new(),
            block: "start".into(),
            open: Vec::new(),
            loops_left,
            last_number: FIRST_NUMBER,
        };
        while nest.loops_left > 0 {
            nest.add_loop();
        }
        let text = nest.text;
        self.add_text(&text, &Type::Void, &[]);
    }
}

impl Nest<'_, '_> {
    fn fresh_number(&mut self) -> usize {
        self.last_number += 1;
        self.last_number
    }

    fn add(&mut self, lines: &str, number: usize) {
        self.text += &lines.replace('#', &number.to_string());
        self.text.push('\n');
    }

    fn start_block(&mut self, stem: &str, number: usize) {
        self.block = format!("{stem}{number}");
        self.text += &format!("{}:\n", self.block);
    }

    /// Branches on a constant, on an invariant as it stands, or on a new condition.
    fn branch(&mut self, first: &str, second: &str) {
        let number = self.fresh_number();
        let labels = if self.dice.coin() { [first, second] } else { [second, first] }.join(", label %");
        if self.dice.coin() {
            self.add(&format!("br i1 {{%Invariant|%Invariant|%Invariant#|%Old#|true|false}}, label %{labels}"), number);
        } else {
            self.add(&format!("%c# = {CONDITION}\nbr i1 %c#, label %{labels}"), number);
        }
    }

    fn add_loop(&mut self) {
        let number = self.fresh_number();
        self.loops_left -= 1;
        let phi = format!("%iv# = phi $X [{START}, %{}], [%next#, %latch#]", self.block);
        self.add("br label %loop#", number);
        self.start_block("loop", number);
        self.add(&phi, number);
        self.open.push(number);
        for _ in 0..self.dice.within(PARTS_PER_LOOP) {
            self.add_part();
        }
        self.open.pop();
        self.add("br label %latch#", number);
        self.start_block("latch", number);
        self.add(EXIT_TEST, number);
        if self.dice.mostly() {
            self.add("br i1 %more#, label %loop#, label %exit#", number);
        } else {
            self.branch(&format!("loop{number}"), &format!("exit{number}"));
        }
        self.start_block("exit", number);
    }

    fn add_part(&mut self) {
        let number = self.fresh_number();
        let after = format!("after{number}");
        match self.dice.row(PARTS) {
            Part::Loop if self.loops_left > 0 => self.add_loop(),
            Part::Loop | Part::Value => self.add(VALUES, number),
            Part::Jump => {
                let level = self.open[self.dice.below(self.open.len())];
                let target = format!("{}{level}", self.dice.word("exit|exit|latch"));
                self.branch(&target, &after);
                self.start_block("after", number);
            }
            Part::Triangle => {
                self.branch(&format!("then{number}"), &after);
                self.start_block("then", number);
                self.add(&format!("{{|{VALUES}}}\nbr label %after#"), number);
                self.start_block("after", number);
            }
        }
    }
}
