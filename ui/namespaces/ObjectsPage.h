#pragma once

#include "NamespacePage.h"

class QTreeView;

namespace tenure::ui {

class EmptyState;
class ExceptionEditor;
class ObjectModel;

/// A namespace's objects of the types that HNC lists, own and inherited, over the exception of one.
class ObjectsPage : public NamespacePage
{
    Q_OBJECT

public:
    ObjectsPage(site::Site &site, site::Draft &draft, const NamespaceView &view);

    Target focus() const override;
    /// Selects the object of an exception's target, once it is listed.
    void reveal(const Target &target);
    QString unfinishedInput() const;

private:
    void refresh() override;
    void watch(const QString &ns) override;
    QList<hnc::ObjectType> listedTypes() const;
    void followOrigin(const QModelIndex &index);

    ObjectModel *m_model;
    QTreeView *m_list;
    EmptyState *m_state;
    ExceptionEditor *m_editor;
    QList<hnc::ObjectType> m_types;
    std::map<QString, std::unique_ptr<hnc::ObjectStore>> m_stores; ///< By type.
    Target m_awaited;
};

} // namespace tenure::ui
