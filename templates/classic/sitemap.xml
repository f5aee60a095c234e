<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>{{ address }}</loc></url>
  {% for puzzle in puzzles %}
  <url><loc>{{ address }}play/{{ puzzle.id }}.html</loc></url>
  {% endfor %}
</urlset>
