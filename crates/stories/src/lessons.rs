//! What the lessons say: the twelve of the Classic board, and those that lead into lives.

use kinstead_sim::classic::Lesson;

/// The title and instruction of each lesson for a Classic town that was brought to life, in the
/// order in which they are taken.
pub const LIVING_TOWN_LESSONS: [[&str; 2]; 8] = [
    [
        "Why the figures have changed",
        "On the board, people, jobs and taxes were sums over lots. Here real families fill the homes, and some work out of town. They earn wages in real dollars, and need schools, water and doctors. Press Town to see it all.",
    ],
    [
        "Meet a resident",
        "Every number on the board is now somebody. Click a person in the street, or a home and then a name.",
    ],
    ["Follow them", "Press Follow on their page. Their news will come first from now on."],
    [
        "Ask why",
        "Every line of a life has a \"why?\" after it. Press one, and read what led there.",
    ],
    ["Look inside", "Open a home, a shop or someone who is indoors, and press Look inside."],
    [
        "See who does the work",
        "Open the Town hall, then Services. Each is done by people, and names those whom it fails.",
    ],
    [
        "Weigh the budget",
        "In the Town hall, open Taxes and funding. Move a dial, and it says who would gain and lose before you confirm.",
    ],
    [
        "Hear the town",
        "In the Town hall, open Petitions. People ask for what they lack, and remember your answer when they vote.",
    ],
];

/// Returns the title and instruction of a Classic lesson.
pub fn lesson_text(lesson: Lesson) -> [&'static str; 2] {
    match lesson {
        Lesson::Road => [
            "Three tiles of road",
            "Take the Road tool and drag a long street across the grass. Everything else lines its sides.",
        ],
        Lesson::Homes => [
            "Four lots for homes",
            "Take Homes and drag along one side of your street. A lot grows only if it touches a road.",
        ],
        Lesson::Power => [
            "A power plant",
            "Take Power. One plant serves 24 lots wherever it stands, so put it well away from the homes: it smokes.",
        ],
        Lesson::Jobs => [
            "Somewhere to work",
            "Zone two lots of Shops and two of Workshops. Leave two tiles between workshops and homes.",
        ],
        Lesson::Month => [
            "The first month",
            "Press Next month, and see what is built. Auto does it for you every two seconds.",
        ],
        Lesson::Fifty => [
            "Fifty residents",
            "Go on a few months. If a lot stays bare, Inspect it: it will tell you what it lacks.",
        ],
        Lesson::Park => [
            "A park for the neighbours",
            "Put a Park no more than two steps from a home. It raises land value and soaks up smoke.",
        ],
        Lesson::Clean => [
            "Clean air for all",
            "With 50 residents, have no lot for homes in smoke. The Smoke overlay shows where it lies; parks clear it.",
        ],
        Lesson::Black => [
            "A month in profit",
            "End a month with more tax than upkeep. People and jobs pay; roads, parks and plants cost.",
        ],
        Lesson::TwoHundred => [
            "Two hundred residents",
            "Zone whichever the demand bars ask for. Homes follow jobs, and shops and workshops follow people.",
        ],
        Lesson::Happy => [
            "A happy town",
            "Reach a happiness of 80 with 100 residents: a job each, a park for every 40, no smoke, and tax at 7 or less.",
        ],
        Lesson::Year => ["A full year", "See twelve months out with money in hand."],
    }
}
