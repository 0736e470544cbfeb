#pragma once

#include "site/Systems.h"

namespace tenure::ui {

/// Surveys a site's systems once it has loaded, and again when it has been away or asked to.
class SystemsWatch : public QObject
{
    Q_OBJECT

public:
    SystemsWatch(site::Site &site, QObject *parent);

    void surveyAgain();
    bool hasSurveyed() const { return !m_cluster.all.isEmpty(); }
    /// With those behind the gateway.
    site::Systems systems() const;
    /// Whether the pane of this name has a system to show, as far as is known.
    bool applies(const QString &pane) const;
    /// The systems found and the user's rights there, in a few sentences.
    QString summary() const;

signals:
    void changed();

private:
    void follow();

    site::Site &m_site;
    site::Systems m_cluster;
    QList<Availability::State> m_states; ///< Of the stores, when last looked at.
    int m_request = 0;
};

} // namespace tenure::ui
