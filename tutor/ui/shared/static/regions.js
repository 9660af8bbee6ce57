import { Idiomorph } from "./vendor/idiomorph-0.8.0/idiomorph.esm.js";

/** The server's HTML for each child of a region, without later changes by scripts or the learner. */
const sourceHtml = new WeakMap();

function morphRegion(region, html) {
  const isRegionChild = (node) => node instanceof Element && node.parentNode === region;
  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    callbacks: {
      afterNodeAdded(node) {
        if (isRegionChild(node)) sourceHtml.set(node, node.outerHTML);
      },
      // A child whose source is unchanged is skipped, and so keeps its revealed words, translation or notes.
      beforeNodeMorphed(oldNode, newNode) {
        if (!isRegionChild(oldNode)) return true;
        const hasChanged = sourceHtml.get(oldNode) !== newNode.outerHTML;
        sourceHtml.set(oldNode, newNode.outerHTML);
        return hasChanged;
      },
    },
  });
}

/** Updates the `data-region` elements under `root`. `regions` maps their names to HTML. */
export function updateRegions(root, regions) {
  for (const [name, html] of Object.entries(regions)) morphRegion(root.querySelector(`[data-region="${name}"]`), html);
}
