#pragma once

#include "NamespacePage.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace tenure::ui {

class Badge;
class Banner;
class Label;
class NamespaceCommands;
class ObjectsPage;
class ProblemBanners;
class TypesPage;

/// The selected namespace: its name, state and problems over the pages.
class NamespaceInspector : public QWidget
{
    Q_OBJECT

public:
    /// `view` and `commands` outlive this.
    NamespaceInspector(site::Site &site, site::Draft &draft, const NamespaceView &view, NamespaceCommands &commands);

    void display(const QString &name);
    /// Turns to the page for a type or an exception.
    void reveal(const Target &target);
    Target focus() const { return page()->focus(); }
    QString unfinishedInput() const;
    QList<QAction *> pageCommands() const { return m_pageCommands; }

signals:
    void linkActivated(const tenure::Place &place);
    void focusChanged();

private:
    NamespacePage *page() const;
    Problems problemsOf(const NamespaceRow &row) const;

    site::Site &m_site;
    site::Draft &m_draft;
    const NamespaceView &m_view;
    NamespaceCommands &m_commands;
    QString m_name;
    QLabel *m_icon;
    Label *m_title;
    Label *m_kind;
    Badge *m_status;
    QPushButton *m_discard;
    Banner *m_notice;
    ProblemBanners *m_problems;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    ObjectsPage *m_objects;
    TypesPage *m_types;
    QList<QAction *> m_pageCommands;
};

} // namespace tenure::ui
