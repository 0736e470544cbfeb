#pragma once

#include "ui/connect/SiteDialog.h"

#include <QSet>

namespace tenure::ui {

struct Actions;
class ConnectionNotices;
class SiteView;
class SystemsWatch;

/// Gives a SiteView what belongs to its connection: notices, the site's settings, a read-only mode that is
/// remembered, and only the panes whose systems are there. The view owns it.
class SiteControls : public QObject
{
    Q_OBJECT

public:
    /// Without `keepsPane`, it moves on from a first pane that turns out not to apply.
    SiteControls(SiteView &view, const Actions &actions, site::Keychain keychain, bool keepsPane);

    /// Tells which systems are found, and what the user may do there.
    void introduce();
    SiteDialog *showSettings(SiteDialog::Page page);

signals:
    void lookChanged();
    /// The view should be made again with this connection, which has another gateway.
    void reconnectRequested(const tenure::site::Connection &connection);

private:
    void showPanesThatApply();
    void saveReadOnly(bool readOnly);
    void takeGateway(const site::Connection &connection);

    SiteView &m_view;
    const Actions &m_actions;
    SystemsWatch *m_watch;
    ConnectionNotices *m_notices;
    site::Keychain m_keychain;
    QSet<const QAction *> m_chosenPanes; ///< They stay, whatever the site has.
};

} // namespace tenure::ui
