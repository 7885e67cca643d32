//! What to say of a public service that nothing in town provides.

use kinstead_sim::World;
use kinstead_sim::civic::Service;

/// Returns `None` if the service has a provider of its own.
pub fn describe_missing_provider(world: &World, service: Service) -> Option<&'static str> {
    let has = |service| world.civic().providers(&world.content().civic, service).next().is_some();
    match service {
        _ if has(service) => None,
        Service::Power if has(Service::Generation) => {
            Some("With no substation, the town draws straight on its power plants.")
        }
        _ => Some("The town has no provider."),
    }
}
