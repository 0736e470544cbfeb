#include "ValuesBar.h"

#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace tenure::ui {

ValuesBar::ValuesBar(const QList<QAction *> &fileCommands, const QList<QAction *> &deliveries)
    : m_name(new QPushButton), m_edited(new Label(Tr::tr("Edited"), Tone::Edited)),
      m_folder(new Label({}, Tone::Neutral))
{
    auto *menu = new QMenu(m_name);
    m_name->setMenu(menu);
    m_name->setAccessibleName(Tr::tr("Values file"));
    m_folder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fileCommands] {
        menu->clear();
        menu->addActions(fileCommands);
        menu->addSeparator();
        for (const QString &path : recentValuesFiles())
            menu->addAction(plainCaption(path), this, [this, path] { emit recentFileChosen(path); });
    });

    QHBoxLayout *bar = row({m_name, m_edited, Grow{m_folder}}, 0.75);
    for (QAction *command : deliveries)
        bar->addWidget(pushButton(command));
    setLayout(bar);
}

void ValuesBar::display(const QString &path, bool isEdited)
{
    m_name->setText(plainCaption(QFileInfo(path).fileName()));
    m_folder->setText(QFileInfo(path).path());
    m_edited->setVisible(isEdited);
}

} // namespace tenure::ui
