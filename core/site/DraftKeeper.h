#pragma once

#include "Draft.h"

namespace tenure::site {

/// Saves a window's draft as it changes, and takes up one that a closed or crashed window left on the
/// same site. Passwords are not saved.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    DraftKeeper(Site &site, Draft &draft);
    ~DraftKeeper() override;

signals:
    void restored(int editCount);
    void failed(const tenure::Error &error);

private:
    void restoreOnceLoaded();
    void save();

    Site &m_site;
    Draft &m_draft;
    QString m_owner;
    std::unique_ptr<QLockFile> m_lock; ///< Tells other windows that the saved draft is not abandoned.
    QTimer m_pause;
    bool m_hasLooked = false;
    bool m_hasFailed = false;
};

} // namespace tenure::site
