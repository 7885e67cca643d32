//! What an owner's choice would mean for their business.

use kinstead_sim::{Account, BusinessId, Cents, FirmEffect, World};

use crate::counted;

pub(super) fn to_manage(world: &World, id: BusinessId, effect: FirmEffect) -> Option<String> {
    let (business, blueprint) = (&world.businesses()[id], world.blueprint(id));
    let step = |from: u8, to: u8| {
        let positions =
            counted(blueprint.headcount(to) - blueprint.headcount(from), "position", "positions");
        format!(
            "{positions}, at about {} a month",
            blueprint.usual_payroll(to) - blueprint.usual_payroll(from)
        )
    };
    let change = match effect {
        FirmEffect::RaisePrices | FirmEffect::CutPrices => {
            let [old, new] =
                [business.price, world.moved_price(id, effect == FirmEffect::RaisePrices)?]
                    .map(|it| (100.0 * it).round());
            format!(
                "From {old}% of the usual price to {new}%. The cheaper a seller is, the more custom it draws."
            )
        }
        FirmEffect::RaisePay | FirmEffect::CutPay => {
            let premium = world.workforce().moved_premium(
                &world.content().careers,
                id,
                effect == FirmEffect::RaisePay,
            )?;
            format!(
                "To {}% of the going rate. Better pay fills posts sooner, and keeps people longer.",
                100 + i16::from(premium)
            )
        }
        FirmEffect::GrowBusiness => {
            let more = 100 * blueprint.usual_payroll(business.size + 1).0
                / blueprint.usual_payroll(business.size).0.max(1);
            format!(
                "It adds {}, and could then make about {}% more than the {} that it took last month.",
                step(business.size, business.size + 1),
                more - 100,
                business.last_month().takings()
            )
        }
        FirmEffect::ShrinkBusiness => {
            format!("It cuts {}.", step(business.size - 1, business.size))
        }
        FirmEffect::CloseBusiness => {
            let till = world.ledger().balance(Account::Business(id));
            let (verb, sum) =
                if till < Cents::ZERO { ("must find", -till) } else { ("keeps", till) };
            format!("All its staff lose their jobs, and the owner {verb} about {sum}.")
        }
    };
    Some(format!("{change} {}", books(world, id)))
}

pub(super) fn to_take_over(world: &World, id: BusinessId, is_for_sale: bool) -> Option<String> {
    let price = is_for_sale.then(|| {
        format!("It costs {}, and the bank lends what is lacking. ", world.price_of_business(id))
    });
    Some(price.unwrap_or_default() + &books(world, id))
}

fn books(world: &World, id: BusinessId) -> String {
    let business = &world.businesses()[id];
    let (profit, sold) = (business.mean_profit(6), (100.0 * business.last_month().busy).round());
    let (verb, sum) = if profit < Cents::ZERO { ("lost", -profit) } else { ("made", profit) };
    match business.books.is_empty() {
        true => "It has yet to trade for a month.".into(),
        false => format!(
            "It has lately {verb} {sum} a month, and last month sold {sold}% of what it could make, exports included."
        ),
    }
}
