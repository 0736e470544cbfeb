#include "ChangeExport.h"

#include "base/Tr.h"
#include "site/Recovery.h"
#include "ui/widgets/TextDialog.h"

#include <QMenu>
#include <QPushButton>

namespace tenure::ui {

QPushButton *exportButton(site::Site &site, const std::function<journal::Record()> &change)
{
    auto *button = new QPushButton(Tr::tr("Export"));
    button->setAutoDefault(false);
    button->setMenu(new QMenu(button->text(), button));
    button->menu()->addAction(Tr::tr("As &Markdown…"), button,
                              [button, change] { showText(button, Tr::tr("Markdown"), site::markdownOf(change())); });
    button->menu()->addAction(Tr::tr("As &Commands…"), button, [button, change, &site] {
        showText(button, Tr::tr("Commands"), site::scriptOf(change(), site.runner()));
    });
    return button;
}

} // namespace tenure::ui
