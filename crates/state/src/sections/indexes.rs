//! Lookups that span two crates. They are derived, and kept up to date as the town changes.

use std::collections::BTreeSet;

use kinstead_economy::{Business, BusinessContent};
use kinstead_foundation::BusinessId;
use kinstead_genealogy::Cohorts;

#[derive(Clone, Debug, Default)]
pub struct Indexes {
    pub residents: Cohorts,
    pub schools: BTreeSet<BusinessId>,
    pub nurseries: BTreeSet<BusinessId>,
    pub colleges: BTreeSet<BusinessId>,
}

impl Indexes {
    /// Lists a business as what it is while it is open, and as nothing once it has closed.
    pub fn update_business(
        &mut self,
        id: BusinessId,
        business: &Business,
        trades: &BusinessContent,
    ) {
        let blueprint = &trades.blueprints[business.blueprint];
        for (index, belongs) in [
            (&mut self.schools, blueprint.is_school()),
            (&mut self.nurseries, blueprint.minds_children),
            (&mut self.colleges, blueprint.sells == Some(trades.tuition)),
        ] {
            if belongs && business.closed.is_none() {
                index.insert(id);
            } else {
                index.remove(&id);
            }
        }
    }
}
