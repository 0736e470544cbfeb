#include "NamespaceInspector.h"

#include "DetailsPage.h"
#include "DiagramPage.h"
#include "NamespaceCommands.h"
#include "ObjectsPage.h"
#include "TypesPage.h"
#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/Views.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tenure::ui {

NamespaceInspector::NamespaceInspector(site::Site &site, site::Draft &draft, const NamespaceView &view,
                                       NamespaceCommands &commands)
    : m_site(site), m_draft(draft), m_view(view), m_commands(commands), m_icon(new QLabel), m_title(titleLabel()),
      m_kind(new Label({}, Tone::Neutral)), m_status(new Badge),
      m_discard(pushButton(commands.discard(), Tr::tr("Discard Edits"))), m_notice(new Banner),
      m_problems(new ProblemBanners),
      m_tabs(tabBar(Tr::tr("Namespace views"),
                    {Tr::tr("Details"), Tr::tr("Objects"), Tr::tr("Diagram"), Tr::tr("Propagated Types")})),
      m_pages(new QStackedWidget), m_objects(new ObjectsPage(site, draft, view)),
      m_types(new TypesPage(site, draft, view))
{
    QToolButton *more = menuButton("more", Tr::tr("Namespace commands"), commands.actions());
    m_status->setAccessibleName(Tr::tr("Namespace status"));
    m_title->setMinimumWidth(2 * gap());
    m_kind->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    const QList<NamespacePage *> pages{new DetailsPage(site, draft, view), m_objects,
                                       new DiagramPage(site, draft, view), m_types};
    for (NamespacePage *each : pages) {
        m_pages->addWidget(each);
        m_pageCommands += each->actions();
        connect(each, &NamespacePage::wanted, this, [this, each] { m_tabs->setCurrentIndex(m_pages->indexOf(each)); });
        connect(each, &NamespacePage::linkActivated, this, &NamespaceInspector::linkActivated);
        connect(each, &NamespacePage::focusChanged, this, &NamespaceInspector::focusChanged);
    }
    QLayout *head =
        column({row({m_icon, m_title, m_status, Grow{m_kind}, m_discard, more}), m_notice, m_problems, m_tabs});
    head->setContentsMargins(2 * gap(), 3 * gap() / 2, 2 * gap(), 0);
    setLayout(column({head, separator(), Grow{m_pages}}, 0, 0));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        display(m_name);
        emit focusChanged();
    });

    connect(m_problems, &ProblemBanners::fixChosen, &commands, &NamespaceCommands::apply);
    connect(&commands, &NamespaceCommands::failed, m_notice, &Banner::showError);
}

NamespacePage *NamespaceInspector::page() const
{
    return qobject_cast<NamespacePage *>(m_pages->currentWidget());
}

void NamespaceInspector::display(const QString &name)
{
    if (m_name != name)
        m_notice->hide();
    m_name = name;
    const NamespaceRow row = m_view.all.value(name);
    m_icon->setPixmap(row.kindIcon().pixmap(QSize(2 * gap(), 2 * gap()), devicePixelRatioF()));
    m_title->setText(row.title());
    m_kind->setText(row.kindText());
    m_status->setStatus(row.tone, row.status, row.explanation);
    m_status->setVisible(!row.status.isEmpty());
    m_discard->setVisible(m_commands.discard()->isEnabled());
    m_problems->setProblems(problemsOf(row), fixGuard(m_site));
    page()->display(name);
}

Problems NamespaceInspector::problemsOf(const NamespaceRow &row) const
{
    const bool showsTypes = page() == m_types;
    Problems problems = showsTypes ? m_site.problems() : Problems();
    problems.removeIf([](const Problem &problem) { return !problem.code.startsWith("hnc."); });
    problems += m_draft.problems();
    problems.removeIf([&](const Problem &problem) {
        const hnc::TargetKind kind = hnc::kindOf(problem.place.target);
        if (showsTypes || kind == hnc::TargetKind::Type)
            return !showsTypes || kind != hnc::TargetKind::Type;
        return kind == hnc::TargetKind::Other || problem.place.target.name != row.name;
    });
    return showsTypes || m_view.deleted.contains(row.name) ? problems : problems + m_view.conditionsOf(row);
}

void NamespaceInspector::reveal(const Target &target)
{
    if (hnc::kindOf(target) == hnc::TargetKind::Type) {
        m_tabs->setCurrentIndex(m_pages->indexOf(m_types));
        m_types->reveal(target.name);
    } else if (hnc::kindOf(target) == hnc::TargetKind::Exception) {
        m_tabs->setCurrentIndex(m_pages->indexOf(m_objects));
        m_objects->reveal(target);
    } else if (page() == m_types) {
        m_tabs->setCurrentIndex(0);
    }
}

QString NamespaceInspector::unfinishedInput() const
{
    return m_objects->unfinishedInput();
}

} // namespace tenure::ui
