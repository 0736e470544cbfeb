#include "LikeThese.h"

#include "NodeBrowser.h"
#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QAction>
#include <QPushButton>
#include <QSpinBox>

namespace tenure::ui {

LikeThese::LikeThese(NodeBrowser &browser, const QStringList &fallback)
{
    auto *count = new QSpinBox;
    count->setAccessibleName(Tr::tr("Number of free nodes"));
    count->setRange(1, 99'999);
    count->setValue(16);
    auto *find = new QPushButton(Tr::tr("Free Like These"));
    find->setAutoDefault(false);
    find->setToolTip(plainTip(
        fallback.isEmpty()
            ? Tr::tr("Selects that many healthy, free nodes with the hardware of the selected ones, in as few chassis "
                     "as possible.")
            : Tr::tr("Selects that many healthy, free nodes with the hardware of the selected ones, or else of the "
                     "tenant's own, in as few chassis as possible.")));
    setLayout(row({count, Grow{find}}, 0, 0.5));

    QAction *command = addAction(Tr::tr("Select Free Nodes Like These"), this, [&browser, count, fallback] {
        const QStringList selected = browser.model().selectedXnames();
        browser.selectLike(selected.isEmpty() ? fallback : selected, count->value());
    });
    connect(find, &QPushButton::clicked, command, &QAction::trigger);
    const auto follow = [this, &browser, command] {
        command->setEnabled(!browser.model().all().isEmpty());
        setEnabled(command->isEnabled());
    };
    connect(&browser.model(), &NodeModel::refreshed, this, follow);
    follow();
}

} // namespace tenure::ui
