#include "Hierarchy.h"

#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

void applyAllowance(LoadedQueue &queue, const Allowance &allowance)
{
    queue.guaranteed = allowance.guaranteed.values;
    queue.max = isZero(allowance.max.values) ? Resources() : allowance.max.values;
    queue.maxApplications = allowance.maxApplications.value;
}

} // namespace

bool LoadedQueue::admits(const Identity &who) const
{
    return submitAcl.admits(who) || adminAcl.admits(who) || (parent && parent->admits(who));
}

Hierarchy::Hierarchy(const Partition &partition, Release release) : m_release(release)
{
    load(partition.root, nullptr, release.enforcesLimits());
}

LoadedQueue &Hierarchy::attach(const QString &path, const LoadedQueue *parent, bool isLeaf)
{
    LoadedQueue &queue = m_queues[path];
    queue.path = path;
    queue.parent = parent;
    queue.isLeaf = isLeaf;
    queue.childTemplate = parent ? parent->childTemplate : nullptr;
    return queue;
}

void Hierarchy::load(const Queue &queue, const LoadedQueue *parent, bool limitsApply)
{
    if (m_queues.contains(queue.path))
        return;
    LoadedQueue &loaded = attach(queue.path, parent, queue.isLeaf());
    loaded.configured = &queue;
    loaded.submitAcl = Acl::parse(queue.submitAcl.value);
    loaded.adminAcl = Acl::parse(queue.adminAcl.value);
    applyAllowance(loaded, queue.own);
    if (!queue.childTemplate->isEmpty())
        loaded.childTemplate = &queue.childTemplate.value;

    // Limits are filed under the path as written, and looked up in lower case.
    limitsApply = limitsApply && queue.path.endsWith(queue.name.value);
    for (const Limit &limit : queue.limits) {
        if (!limitsApply)
            break;
        for (const Text &user : limit.users)
            loaded.userLimits.insert(user.value, &limit);
        for (const Text &group : limit.groups)
            loaded.groupLimits.insert(group.value, &limit);
    }
    for (const Queue &child : queue.children)
        load(child, &loaded, limitsApply);
}

LoadedQueue *Hierarchy::find(const QString &path)
{
    const auto found = m_queues.find(path);
    return found == m_queues.end() ? nullptr : &found->second;
}

LoadedQueue *Hierarchy::nearest(QString path)
{
    while (!path.isEmpty() && !find(path))
        path.truncate(path.lastIndexOf(u'.'));
    return find(path);
}

LoadedQueue &Hierarchy::create(const QString &path, bool isLeaf)
{
    if (LoadedQueue *existing = find(path))
        return *existing;
    const LoadedQueue &parent = create(path.left(path.lastIndexOf(u'.')), false);
    LoadedQueue &queue = attach(path, &parent, isLeaf);
    if (isLeaf && queue.childTemplate) {
        applyAllowance(queue, *queue.childTemplate);
        queue.maxOrigin = Tr::tr("from a child template");
        if (!m_release.templatesLimitApplications())
            queue.maxApplications = 0;
    }
    return queue;
}

} // namespace tenure::yunikorn
