"""From lesson sources to notebooks, slides and the site. A running lesson never imports this."""
