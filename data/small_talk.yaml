# What passengers say in the taxi, and residents to each other. It changes nothing.

# About entries of their own from the last so many `days`, latest first. A line holds `until` they have a
# later entry of one of those kinds, and is left unsaid if the entry lacks one of its gaps.
news:
  - { of: [born], for: other, days: 360, text: ["We've a new baby, {other}. I haven't slept since.", "Go gently, would you? {other} had me up all night."] }
  - { of: [conceive_with], days: 260, until: [born], text: ["{other} and I have a baby on the way.", "Mind the bumps. {other} and I are expecting."] }
  - { of: [became_grandparent], days: 360, text: ["I'm a {subject:grandmother|grandfather} now. The little one's called {other}."] }
  - { of: [court], for: either, days: 360, until: &moved_away [parted_by_distance], text: ["I'm seeing someone. {other}. Early days.", "Do you know {other}? We've been going out."] }
  - { of: [got_engaged], for: either, days: 240, until: *moved_away, text: ["I'm marrying {other}, did you hear?"] }
  - { of: [marry], for: either, days: 540, text: ["I married {other} not long ago. Best thing I ever did."] }
  - { of: [moved_in_together], for: either, days: 240, text: ["{other} and I have just moved in together. So many boxes."] }
  - { of: [break_up, divorce], for: either, days: 360, text: ["It's over between {other} and me. I'd rather not go into it.", "Since {other} and I split up I hardly know what day it is."] }
  - { of: [grew_apart], for: either, days: 120, text: ["Things aren't right between {other} and me."] }
  - { of: [lost_heart], days: 180, text: ["I can't stop thinking about {other}, and it's hopeless."] }
  - { of: [widowed], days: 720, text: ["I lost {other}, you know. The house is very quiet."] }
  - { of: [lost_parent], days: 360, text: ["My {other:mother|father} died not long ago. I keep going to ring {other:her|him}."] }
  - { of: [lost_child, lost_sibling, lost_grandchild, lost_grandparent, lost_housemate, mourned], days: 360, text: ["I still can't believe that {other} is gone."] }
  - { of: [befriend], for: either, days: 240, until: [forget], text: ["I've been seeing a lot of {other} lately. Good company.", "You should meet my friend {other}."] }
  - { of: [fall_out_with], for: either, days: 360, text: ["Don't talk to me about {other}.", "If {other} hails you, drive on."] }
  - { of: [made_peace], for: either, days: 180, text: ["{other} and I have patched things up. About time."] }
  - of: [take_job, change_job]
    days: 150
    until: [leave_job, laid_off, business_opened, business_closed, inherited_business, arrived]
    text: ["I've not long started as {job} at {place}.", "I'm the new {rank} at {place}, and still finding my feet."]
  - of: [promoted]
    days: 360
    until: &job_changes [take_job, change_job, leave_job, laid_off, business_closed, arrived]
    text: ["I'm {job} now. More money, and more grief.", "You're driving {job} now, I'll have you know."]
  - { of: [laid_off, let_go, dismissed], days: 240, text: ["{place} let me go, after all I did for them."] }
  - { of: [resigned], days: 180, text: ["I walked out of {place}. No regrets."] }
  - { of: [retired], days: 720, text: ["I've retired from {place}, and I've never been busier."] }
  - { of: [business_opened, took_over], days: 540, until: *job_changes, text: ["I run {place} now. Come in some time.", "{place} is mine, for my sins.", "Do tell your other fares about {place}. I own it."] }
  - { of: [go_to_college, take_evening_course], days: 300, until: [graduated, finished_course, could_not_pay_fees, drop_out, arrived], text: ["I'm studying {course}. My head's full of it."] }
  - { of: [graduated, finished_course], days: 240, text: ["I've finished my course in {course}, at last."] }
  - { of: [arrived], for: anyone, days: 45, text: ["I'm fairly new to {town}, so I'll trust you on the way."] }
  - { of: [moved], for: anyone, days: 120, until: [arrived, evicted, lost_home], text: ["I've just moved to {place}. I still turn the wrong way at the corner."] }
  - { of: [fell_behind], for: anyone, days: 90, until: [caught_up, evicted, arrived], text: ["I shouldn't be in a taxi at all. We're behind with the rent."] }
  - { of: [evicted], for: anyone, days: 240, text: ["We were turned out of our home, over {sum}."] }
  - { of: [won_lottery], days: 720, text: ["I won {sum} on the lottery. Don't expect it in the tip."] }
  - { of: [was_burgled, lost_to_a_thief], days: 240, text: ["I was robbed of {sum}. Lock your doors."] }
  - { of: [fell_ill, drank_bad_water, caught_a_chill], days: 45, text: ["I've only just got over being ill. I'll open the window."] }
  - { of: [pulled_through], days: 360, text: ["I nearly died this year. It changes how you see a queue."] }
  - { of: [took_up_exercise], days: 180, text: ["I ought to be on foot, really. I'm meant to be getting fit."] }
  - { of: [lost_water], for: anyone, days: 14, text: ["Our taps ran dry the other day. I do apologise."] }
  - { of: [lost_power], for: anyone, days: 14, text: ["We had no power the other day. Cold beans by candlelight."] }
  - { of: [knocked_down], days: 1800, text: ["Wait. Aren't you the one who knocked me down?"] }
  - { of: [left_taxi], days: 60, text: ["I had to get out and walk, last time."] }
  - { of: [rode_taxi], days: 30, text: ["You again! You took me to {place}."] }

# About how things stand. The gaps are their `post` and `employer`, their `partner`, youngest `child` and
# a `friend`, the last `pastime` in their diary, their `street`, their `mood`, and the `weather` if it is foul.
remarks:
  - - "I'm {post} at {employer}. It pays the rent."
    - "{employer} has me as {post}. You wouldn't believe what goes on."
    - "Ask for me if you're ever at {employer}."
    - "I never meant to be {post}. These things creep up on you."
    - "Say what you like about {employer}, the kettle's always on."
    - "You learn a lot about people, being {post}. Same as you, I expect."
    - "{employer} would fall apart without me. Not that they know it."
  - - "{partner} says I spend too much on taxis."
    - "I'd have asked {partner} for a lift, but you came first."
    - "{partner} would have gone the other way, and told you so."
    - "I forgot to say goodbye to {partner}. I'll hear about that."
    - "If you see {partner}, I walked."
    - "{partner} has had my keys since Tuesday, and denies it."
  - - "My youngest, {child}, wants to know everything."
    - "I must get something for {child} on the way back."
    - "{child} has grown out of another pair of shoes."
    - "{child} asked me where the roads go at night. What do you say to that?"
    - "It's the first quiet I've had since {child} learnt to talk."
    - "Don't be surprised if {child} wants to drive one of these."
  - - "I owe {friend} a visit."
    - "{friend} would love this. Always in a hurry, {friend}."
    - "Have you ever driven {friend}? You'd remember."
    - "It was {friend} who told me to try a taxi."
    - "I've still got {friend}'s umbrella."
    - "You can count your real friends on one hand. {friend}, for one."
  - - "I did find time to {pastime}, at least."
    - "Give me an hour to {pastime} and I'm content."
    - "Do you ever {pastime}? It does me good."
    - "If I had my way I'd {pastime} all day."
    - "I only meant to {pastime} for five minutes."
  - - "I live on {street}. You'll know it."
    - "Have you been down {street} lately? That's where I live."
    - "You can't sneeze on {street} without three people blessing you."
    - "Somebody on {street} has taken up the trumpet."
    - "I wouldn't swap {street} for anywhere. Well, almost anywhere."
    - "We don't get many taxis on {street}."
  - - "How am I? {mood}, since you ask."
    - "{mood}, that's me today. And you?"
    - "{mood}, if you want to know. Drivers never ask."
  - - "I wasn't going to walk in this {weather}."
    - "Nobody said anything about {weather}."
    - "I suppose {weather} is good for your trade."

# One of each list in turn, and nothing more, once the taxi has knocked down the `other`.
outcries:
  - ["Look out! You've hit {other:her|him}!", "Didn't you see {other:her|him}? Stop!", "No, no, no. You drove straight into {other:her|him}!"]
  - ["{other:She|He} isn't getting up.", "Somebody has to call an ambulance.", "I saw {other:her|his} face."]
  - ["Just get me there. Don't talk to me.", "I'll be telling the police what I saw.", "I think I'm going to be sick."]

# What is said in the meetings whose ids are in `of`: what the one who begins it `says`, and what the `other` `replies`, or says if
# they `refuse`. The gaps are those of the remarks.
meetings:
  - of: [chat]
    says: ["How has your day been?", "It's been all go at {employer}.", "{child} has grown again.", "Have you seen {friend} lately?", "I found time to {pastime}.", "What do you make of this {weather}?"]
    replies: ["Go on, I'm listening.", "Same as ever, with me.", "You should hear about {employer}.", "I must tell {partner} that.", "Is that so?"]
    refuses: ["Not now, {other}.", "Some other time."]
  - of: [joke]
    says: ["Stop me if you've heard this one.", "Guess what happened at {employer}.", "Who does this remind you of?"]
    replies: ["That's terrible. Tell it again.", "You made that up!", "Don't, my sides hurt."]
    refuses: ["I've heard it.", "I'm not in the mood for jokes."]
  - of: [gossip]
    says: ["You didn't hear this from me.", "Have you heard about {friend}?", "The things that go on in {street}!"]
    replies: ["No! Since when?", "I always thought so.", "Keep your voice down, and go on."]
    refuses: ["I'd rather not know.", "That's their own affair."]
  - of: [confide]
    says: ["Can I tell you something, {other}?", "I haven't said this to anyone.", "It's about {partner} and me."]
    replies: ["Take your time.", "It won't go any further.", "I'm glad that you told me."]
    refuses: ["I'm not the one to tell.", "Can it wait?"]
  - { of: [play_a_game, play_with], says: ["Shall we play?", "You go first, {other}."], replies: ["You're going to lose.", "Again, again!"], refuses: ["I don't want to play."] }
  - { of: [read_a_story], says: ["Once upon a time…"], replies: ["Do the voices!", "And then what?"], refuses: ["Not that one again."] }
  - of: [flirt]
    says: ["I was hoping you'd be here.", "That colour suits you, {other}.", "Has anyone told you that you've a lovely laugh?"]
    replies: ["Do you say that to everyone?", "Keep talking.", "I'd noticed you too."]
    refuses: ["That's kind, but no.", "Is that the time?"]
  - { of: [embrace], says: ["Come here, you.", "I missed you."], replies: ["That's better.", "What's this for?"], refuses: ["Not just now."] }
  - { of: [dance_together], says: ["They're playing our song."], replies: ["Mind my feet this time."], refuses: ["My feet say no."] }
  - { of: [make_plans], says: ["Where do you see us in ten years?", "What shall we do about {child}?"], replies: ["I've been thinking about that too."], refuses: ["Let's get through the week first."] }
  - { of: [bicker], says: ["Must you do that?", "You've moved it again."], replies: ["I did no such thing.", "Look who's talking."] }
  - { of: [insult], says: ["I never could stand you, {other}.", "Oh. It's you."], replies: ["The feeling is mutual.", "Charming."] }
  - { of: [have_a_row], says: ["You never listen!", "I can't go on like this, {other}."], replies: ["Here we go again.", "So it's all my fault?"] }
  - { of: [apologise], says: ["I was wrong, {other}. I'm sorry."], replies: ["Thank you for saying it."], refuses: ["It's too late for that."] }
  - { of: [give_a_present, hand_down], says: ["I want you to have this."], replies: ["For me?", "You shouldn't have."], refuses: ["I couldn't take it."] }
  - { of: [lend], says: ["Keep it as long as you need."], replies: ["I'll look after it."], refuses: ["I'd only lose it."] }
  - { of: [give_back], says: ["This is yours, I think."], replies: ["I'd forgotten all about it."] }
