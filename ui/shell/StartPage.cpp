#include "StartPage.h"

#include "base/Tr.h"
#include "kube/Kubeconfig.h"
#include "ui/connect/SiteTag.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace tenure::ui {

StartPage::StartPage(const QList<QAction *> &ways)
    : m_banner(new Banner), m_contexts(new QTreeWidget), m_state(new EmptyState(m_contexts)),
      m_connect(new QPushButton(Tr::tr("&Connect")))
{
    styleList(m_contexts, Tr::tr("Contexts"));
    m_contexts->setHeaderLabels({Tr::tr("Context"), Tr::tr("Server"), Tr::tr("User"), Tr::tr("Notes")});
    m_contexts->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_connect->setDefault(true);
    auto *frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setLayout(column({m_state}));
    frame->setFixedHeight(28 * gap());

    auto *logo = new QLabel;
    logo->setPixmap(icon("tenure").pixmap(7 * gap()));
    Label *title = titleLabel("Tenure");
    title->setFont(scaledFont(2, QFont::DemiBold));
    Label *motto = noteLabel(Tr::tr("Share one machine among tenants: edit, review one plan, and see it verified."));

    QHBoxLayout *buttons = row({});
    for (QAction *way : ways) {
        // Without its mnemonic, which may be one of the menu bar's.
        auto *button = new QPushButton(way->text().remove(u'&'));
        if (way->menu())
            button->setMenu(way->menu());
        else
            connect(button, &QPushButton::clicked, way, &QAction::trigger);
        buttons->addWidget(button);
    }
    QWidget *card = widgetWith(column({Stretch(), row({logo, Grow{column({title, motto}, 0, 0)}}, 0, 1.5), m_banner,
                                       frame, row({buttons, Stretch(), m_connect}), Stretch()},
                                      0, 2));
    card->setMaximumWidth(88 * gap());
    setLayout(row({Grow{card}}, 2));

    connect(m_contexts, &QTreeWidget::itemActivated, this, &StartPage::choose);
    connect(m_connect, &QPushButton::clicked, this, &StartPage::choose);
}

void StartPage::offer(const site::ConnectOptions &options)
{
    m_options = options;
    m_contexts->clear();
    const auto config = kube::Kubeconfig::load(options.kubeconfig);
    for (const QString &context : config ? config->contexts() : QStringList()) {
        const QString server = config->serverOf(context);
        const auto saved = site::SiteSettings::load(site::SiteSettings::keyOf(context, server));
        QStringList notes{saved.name, saved.readOnly ? Tr::tr("read-only") : QString()};
        notes.removeAll(QString());
        auto *item = new QTreeWidgetItem(m_contexts, {context, server, config->userOf(context), notes.join(", ")});
        if (!saved.colour.isEmpty())
            item->setIcon(3, SiteColour::of(saved.colour).icon());
        if (context == config->currentContext() || !m_contexts->currentItem())
            m_contexts->setCurrentItem(item);
    }
    m_connect->setEnabled(m_contexts->currentItem() != nullptr);
    const QString next = Tr::tr("Open a kubeconfig, or try the sandbox: a small CSM system on this machine.");
    if (m_connect->isEnabled())
        m_state->showContent();
    else if (config)
        m_state->showMessage(Tr::tr("The kubeconfig has no contexts"), next);
    else
        m_state->showMessage(Tr::tr("No cluster to connect to"), config.error().summary + u' ' + next);
    m_contexts->setFocus();
}

void StartPage::choose()
{
    m_options.context = m_contexts->currentItem()->text(0);
    emit chosen(m_options);
}

} // namespace tenure::ui
