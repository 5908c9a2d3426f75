package dev.vitrine.cms.template;

import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.templating.Plan;

/** A plan, and all that it was compiled from. */
public record Compiled(FrozenTemplate frozen, Plan plan) {}
