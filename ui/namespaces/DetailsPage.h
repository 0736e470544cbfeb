#pragma once

#include "NamespacePage.h"
#include "hnc/Event.h"
#include "hnc/Quota.h"

class QGridLayout;

namespace tenure::ui {

class Label;
class LinkLabel;

/// A namespace's place in the tree, its quotas and HNC's events.
class DetailsPage : public NamespacePage
{
    Q_OBJECT

public:
    DetailsPage(site::Site &site, site::Draft &draft, const NamespaceView &view);

private:
    void refresh() override;
    void watch(const QString &ns) override;
    void showFacts();
    void showQuotas();
    void showEvents();
    QString whyEmpty(const Availability &store, const QString &none) const;

    LinkLabel *m_parent;
    LinkLabel *m_children;
    LinkLabel *m_tenant;
    LinkLabel *m_cascading;
    QGridLayout *m_bars;
    Label *m_quotaNote;
    Label *m_events;
    std::optional<kube::Store<hnc::Quota>> m_quotaStore;
    std::optional<kube::Store<hnc::Event>> m_eventStore;
    QList<hnc::Quota> m_quotas;
};

} // namespace tenure::ui
