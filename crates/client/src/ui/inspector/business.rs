//! A business: its books, its staff, whom it trades with, and its story.

use egui::Ui;
use kinstead_sim::{Account, BusinessId, Cents, Place, Premises, Purchase, Span, World};
use kinstead_stories::{OpeningHours, Prose, capitalised, counted};

use crate::intent::Intent;
use crate::navigation::{BusinessTab, Matter, Window};
use crate::ui::PanelContext;
use crate::ui::layout::well;
use crate::ui::plots::profit_and_loss;
use crate::ui::widgets::{figure, percent, section, tabs};

pub(super) fn header(
    ui: &mut Ui,
    context: &mut PanelContext,
    id: BusinessId,
    tab: &mut BusinessTab,
) {
    let world = context.world;
    let business = &context.world.businesses()[id];
    let blueprint = context.world.blueprint(id);
    ui.heading(&business.name);
    ui.weak(format!("{} at {}", capitalised(&blueprint.label), world.address(business.building)));
    let owned = if business.closed.is_some() { "Last owned by " } else { "Owned by " };
    let ownership = match (business.owner, business.founder) {
        (Some(owner), Some(founder)) if owner != founder => {
            Prose::new(owned).person(world, owner).text(", and founded by ").person(world, founder)
        }
        (Some(owner), _) => Prose::new(owned).person(world, owner).text(", its founder"),
        (None, Some(founder)) => Prose::new("Founded by ").person(world, founder),
        (None, None) if blueprint.sells.is_none() => Prose::new("Paid for by the treasury"),
        (None, None) => Prose::new("It has had no owner: the first to be hired takes it on"),
    };
    context.prose(ui, &ownership);
    if let Some(hours) = OpeningHours::of(world, id).filter(|_| !context.game.is_fast_forwarding())
    {
        let rule = "It serves only while someone who can do its work is on shift.";
        ui.label(hours.now).on_hover_text(format!("{rule}\n{}", hours.week.join("\n")).trim_end());
    }
    if business.owner.is_some_and(|it| {
        business.closed.is_none()
            && context.game.home.as_ref().is_some_and(|seat| seat.person == it)
    }) && ui.button("Run the business").clicked()
    {
        context.emit(Intent::OpenWindow(Window::Decide(Matter::Business)));
    }
    if blueprint.premises == Premises::Cemetery && ui.button("Walk among the graves").clicked() {
        context.emit(Intent::OpenWindow(Window::Cemetery));
    }
    if let Some(news) = business.closed.and(business.entries.last().copied()).or(business.trouble) {
        well(ui, |ui| context.dated_entry(ui, news));
    }
    let desks = [
        (BusinessTab::Books, "Books"),
        (BusinessTab::Staff, "Staff"),
        (BusinessTab::Trade, "Trade"),
        (BusinessTab::Story, "Story"),
    ];
    let applies = |(tab, _): &(BusinessTab, &str)| match tab {
        BusinessTab::Staff => business.closed.is_none(),
        BusinessTab::Trade => business.closed.is_none() && blueprint.sells.is_some(),
        BusinessTab::Books | BusinessTab::Story => true,
    };
    tabs(ui, tab, desks.into_iter().filter(applies));
}

pub(super) fn show_tab(ui: &mut Ui, context: &mut PanelContext, id: BusinessId, tab: BusinessTab) {
    let business = &context.world.businesses()[id];
    match tab {
        BusinessTab::Story => {
            business.entries.iter().rev().for_each(|seq| context.dated_entry(ui, *seq))
        }
        BusinessTab::Staff if business.closed.is_none() => staff(ui, context, id),
        BusinessTab::Trade if business.closed.is_none() => trade(ui, context, id),
        _ => books(ui, context, id),
    }
}

fn books(ui: &mut Ui, context: &PanelContext, id: BusinessId) {
    let world = context.world;
    let business = &context.world.businesses()[id];
    let blueprint = context.world.blueprint(id);
    if blueprint.is_school() && business.closed.is_none() {
        let seats = format!("{} of {}", world.schools().seats_taken(id), world.school_seats(id));
        figure(
            ui,
            "Seats taken",
            seats,
            "Children of 7 to 17 go to the nearest school with a seat. A full one grows if any have none.",
        );
    }
    if business.books.is_empty() {
        ui.weak("It has not traded for a month yet. Books close as each month ends.");
        return;
    }
    if business.books.len() > 1 && blueprint.sells.is_some() {
        let last = business.closed.unwrap_or(world.now());
        let months = (0..business.books.len() as i64)
            .rev()
            .map(|back| last - last.within(Span::MONTH) - Span::MONTH * back);
        let profits: Vec<Cents> = business.books.iter().map(|books| books.profit()).collect();
        profit_and_loss(ui, &months.collect::<Vec<_>>(), &profits);
    }

    last_month(ui, world, id);
}

fn last_month(ui: &mut Ui, world: &World, id: BusinessId) {
    let business = &world.businesses()[id];
    let blueprint = world.blueprint(id);
    section(ui, if business.closed.is_some() { "Its last month" } else { "Last month" });
    let books = business.last_month();
    if books.visits > 0 {
        figure(
            ui,
            "Visits",
            books.visits,
            "Each is a resident who came in. What they spent is what it sold to households.",
        );
    }
    if world.signs().sales_multiplier(id) > 1.0 {
        figure(
            ui,
            "Custom won by its signs",
            percent(world.signs().sales_multiplier(id) - 1.0),
            "It goes by how many saw them. The taxi's dialog lists them all.",
        );
    }
    let lines = [
        (
            "Sold to households",
            books.from_households,
            "Its share of their spending, won by its staff, price and nearness",
        ),
        ("Sold to businesses", books.from_businesses, "As supplies for what they make"),
        ("Exported", books.exports, "What the town did not buy, at the world price less freight"),
        ("From the treasury", books.funding, "You pay for public businesses out of tax"),
        ("Wages", -books.wages, "Paid to its staff, before their tax"),
        ("Supplies", -books.supplies, "What went into the things that it sold"),
        ("Overheads", -books.overheads, "Premises, power and insurance, by its size; and signs"),
    ];
    for (name, sum, meaning) in lines.into_iter().filter(|(_, sum, _)| *sum != Cents::ZERO) {
        figure(ui, name, sum, meaning);
    }
    if blueprint.sells.is_some() {
        ui.separator();
        figure(
            ui,
            "Profit",
            books.profit(),
            "Its owner decides from it whether to grow, cut back or close.",
        );
    }
    if blueprint.sells.is_some() && business.closed.is_none() {
        let floor = world.content().economy.bankruptcy_debt(blueprint, business.size);
        figure(
            ui,
            "In the till",
            world.ledger().balance(Account::Business(id)),
            &format!("It is bankrupt if it comes to owe {floor}"),
        );
    }
}

fn staff(ui: &mut Ui, context: &mut PanelContext, id: BusinessId) {
    let world = context.world;
    let careers = &context.world.content().careers;
    let business = &context.world.businesses()[id];
    let size = format!("step {} of {}", business.size, world.blueprint(id).largest());
    figure(ui, "Size", size, "Each size has more positions, and more places at the higher ranks");
    figure(
        ui,
        "Pay",
        format!("{}%", 100 + i16::from(world.workforce().pay_premium(id))),
        "Against the going rate. Its owner sets it.",
    );
    let positions = world.workforce().positions(id);
    let by_seniority = world.workforce().by_seniority(careers, id);
    for of_a_job in positions.chunk_by(|a, b| a.job == b.job) {
        let job = &careers.jobs[of_a_job[0].job];
        let filled = of_a_job.iter().filter(|it| it.holder.is_some()).count();
        section(ui, &format!("{}: {filled} of {} filled", job.title, of_a_job.len()));
        let holders = by_seniority.iter().filter_map(|it| {
            of_a_job.iter().find_map(|seat| seat.holder.filter(|(holder, _)| holder == it))
        });
        for (holder, rank) in holders {
            let owner = if business.owner == Some(holder) { " and owner" } else { "" };
            context.person_row(ui, holder, &format!("{}{owner}", careers.ranks[rank].title));
        }
        for vacant in of_a_job.iter().filter(|it| it.holder.is_none()) {
            let wage = format!(
                "about {}",
                careers.ranks[job.ladder[0]].wage.scaled(world.workforce().scarcity(vacant.job))
            );
            figure(
                ui,
                &format!("Wanted: {}", job.shift(vacant.turn)),
                wage,
                "A month's pay at the bottom rank. People weigh it against the journey.",
            );
        }
    }
}

fn trade(ui: &mut Ui, context: &mut PanelContext, id: BusinessId) {
    let world = context.world;
    let business = &context.world.businesses()[id];
    let trades = &context.world.content().businesses;
    let Some(good) = world.blueprint(id).sells else { return };
    let books = business.last_month();
    section(ui, &format!("It sells {}", trades.goods[good].label));
    figure(
        ui,
        "Price",
        percent(business.price),
        "Against the usual price elsewhere. Its owner sets it, and the cheaper it is the more custom it draws.",
    );
    figure(ui, "Sold", percent(books.busy), "Of what its staff could have made last month");
    if world.blueprint(id).holds_stock() {
        figure(
            ui,
            "In stock",
            Cents::dollars(business.operations.stock as i64),
            "What it has not sold. Once that is gone, it turns customers away.",
        );
    }
    let form = world.content().economy.productivity(business, world.seed(), world.now())
        * world.workforce().staffing(&world.content().careers, id);
    figure(
        ui,
        "Output for its wages",
        percent(form),
        "What its staff make, against the usual. It is lower in the first years and while a job has nobody to do it, and wanders with luck.",
    );

    let mut deal = |ui: &mut Ui, prose: Prose, with: Option<BusinessId>| {
        let prose = match with {
            Some(other) => prose.place(world, Place::Business(other)),
            None => prose.text("out of town"),
        };
        context.prose(ui, &prose);
    };
    let is_worth_telling = |purchase: &Purchase| purchase.cost >= Cents::dollars(1);
    if !business.purchases.is_empty() {
        section(ui, "Suppliers last month");
    }
    for Purchase { good, seller, cost } in
        business.purchases.iter().copied().filter(is_worth_telling)
    {
        deal(ui, Prose::new(format!("{cost} of {} from ", trades.goods[good].label)), seller);
    }
    if books.takings() > Cents::ZERO {
        section(ui, "Customers last month");
    }
    if books.from_households > Cents::ZERO {
        ui.label(format!("{} to households", books.from_households));
    }
    for (buyer, purchase) in
        world.businesses().customers_of(id).filter(|(_, it)| is_worth_telling(it))
    {
        deal(ui, Prose::new(format!("{} to ", purchase.cost)), Some(buyer));
    }
    if books.exports > Cents::ZERO {
        deal(ui, Prose::new(format!("{} to buyers ", books.exports)), None);
    }

    let rivals: Vec<_> = world
        .businesses()
        .open()
        .filter(|(it, _)| *it != id && world.blueprint(*it).sells == Some(good))
        .collect();
    section(ui, &counted(rivals.len(), "rival in town", "rivals in town"));
    for (rival, it) in rivals.into_iter().take(super::MOST_LISTED) {
        deal(ui, Prose::new(format!("Asking {}: ", percent(it.price))), Some(rival));
    }
}
