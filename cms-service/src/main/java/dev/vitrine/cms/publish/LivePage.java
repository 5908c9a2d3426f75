package dev.vitrine.cms.publish;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;

/**
 * A live page, and what its release was made of.
 *
 * @param predeployBusy whether its predeploy version has other data: somebody's work, which a batch leaves there
 * @param inCampaign whether a running campaign is to restore it
 */
record LivePage(
        PageUrl url,
        Version live,
        Version snapshot,
        String template,
        String draftTag,
        boolean predeployBusy,
        boolean inCampaign) {}
