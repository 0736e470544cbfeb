#include "OpenChangesBar.h"

#include "HistoryView.h"
#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {

OpenChangesBar::OpenChangesBar(site::Site &site, site::Draft &draft) : m_site(site), m_draft(draft)
{
    setLayout(column({}, 0.5, 0.5));
    connect(&site.changes(), &site::Changes::changed, this, &OpenChangesBar::refresh);
    hide();
}

void OpenChangesBar::refresh()
{
    constexpr int mostShown = 3;
    const QList<site::OpenChange> open = m_site.changes().open().mid(0, mostShown);
    QStringList descriptions;
    for (const site::OpenChange &change : open)
        descriptions.append(change.description() + change.marker.marks);
    if (!assignIfDifferent(m_shown, descriptions))
        return;
    clearLayout(layout());
    for (const site::OpenChange &change : open) {
        auto *banner = new Banner;
        layout()->addWidget(banner);
        banner->showMessage(change.isRunning ? Tone::Busy : Tone::Warning, change.description());
        if (change.id > 0)
            banner->addButton(Tr::tr("Show Steps"),
                              [this, id = change.id] { emit linkActivated({.target = changeTarget(id)}); });
        if (change.isRunning)
            continue;
        banner->addButton(change.id > 0 ? Tr::tr("Finish…") : Tr::tr("Take Over…"),
                          [this, change] { recover(change, site::Direction::Finish); });
        banner->addButton(Tr::tr("Roll Back…"), [this, change] { recover(change, site::Direction::RollBack); });
    }
    setVisible(!open.isEmpty());
}

void OpenChangesBar::recover(const site::OpenChange &change, site::Direction direction)
{
    if (const Status drafted = site::draftRecovery(m_draft, change, direction); drafted)
        emit reviewRequested();
    else
        emit failed(drafted.error());
}

} // namespace tenure::ui
