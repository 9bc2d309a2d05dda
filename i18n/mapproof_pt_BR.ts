<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
 <context>
  <name>MapProof</name>
  <message>
   <source>Accuracy report</source>
   <translation>Relatório de exatidão</translation>
  </message>
  <message>
   <source>Reports the confusion matrix, accuracies, kappa and error-adjusted areas of a map, with intervals.</source>
   <translation>Apresenta a matriz de confusão, as exatidões, o kappa e as áreas ajustadas de um mapa, com intervalos.</translation>
  </message>
  <message>
   <source>For a sample drawn by MapProof, choose the layer and run. For points labelled elsewhere, also give the map or a table of class areas, so that each point gets its proper weight.</source>
   <translation>Para uma amostra sorteada pelo MapProof, escolha a camada e execute. Para pontos rotulados em outro programa, informe também o mapa ou uma tabela de áreas das classes, para que cada ponto receba o peso correto.</translation>
  </message>
  <message>
   <source>The sample is checked first. Points that were not drawn at random get the matrix and kappa, but no areas.</source>
   <translation>A amostra é verificada antes. Pontos que não foram sorteados ao acaso recebem a matriz e o kappa, mas não as áreas.</translation>
  </message>
  <message>
   <source>Every point is used, or counted in the report under the reason why not.</source>
   <translation>Todo ponto é usado, ou contado no relatório com o motivo da exclusão.</translation>
  </message>
  <message>
   <source>Training polygons</source>
   <translation>Polígonos de treinamento</translation>
  </message>
  <message>
   <source>Points that fall in them are flagged, since they flatter the map.</source>
   <translation>Os pontos que caem neles são sinalizados, pois favorecem o mapa.</translation>
  </message>
  <message>
   <source>Points by agreement</source>
   <translation>Pontos por concordância</translation>
  </message>
  <message>
   <source>The sample, styled by agreement. “recheck” marks points on which a rare class's area hangs.</source>
   <translation>A amostra, estilizada pela concordância. “recheck” marca os pontos de que depende a área de uma classe rara.</translation>
  </message>
  <message>
   <source>Area report</source>
   <translation>Relatório de áreas</translation>
  </message>
  <message>
   <source>Estimates the area of each class, and its changes over time, from a labelled sample alone.</source>
   <translation>Estima a área de cada classe, e suas mudanças no tempo, apenas a partir de uma amostra rotulada.</translation>
  </message>
  <message>
   <source>It needs no map classes, so the strata can be anything. For a sample drawn by MapProof, choose the layer and run. For any other, also give its stratum field and the strata's areas.</source>
   <translation>Não exige classes de mapa, por isso os estratos podem ser quaisquer. Para uma amostra sorteada pelo MapProof, escolha a camada e execute. Para qualquer outra, informe também o campo do estrato e as áreas dos estratos.</translation>
  </message>
  <message>
   <source>With a label field for each date, it also gives the changes and annual rates. Labels between 0 and 1 are shares of a pixel.</source>
   <translation>Com um campo de rótulo para cada data, dá também as mudanças e as taxas anuais. Rótulos entre 0 e 1 são frações de um pixel.</translation>
  </message>
  <message>
   <source>Labelled sample</source>
   <translation>Amostra rotulada</translation>
  </message>
  <message>
   <source>Points, or a plain table such as a CSV file.</source>
   <translation>Pontos, ou uma tabela simples, como um arquivo CSV.</translation>
  </message>
  <message>
   <source>Label fields</source>
   <translation>Campos de rótulo</translation>
  </message>
  <message>
   <source>One or more, in order of time. A point counts if it has them all. If not set, “ref_class”, “GrndTruth” or “reference”.</source>
   <translation>Um ou mais, em ordem cronológica. Um ponto conta se tiver todos. Se não definido, “ref_class”, “GrndTruth” ou “reference”.</translation>
  </message>
  <message>
   <source>Years</source>
   <translation>Anos</translation>
  </message>
  <message>
   <source>For annual rates: one for each field, or one more if the fields are the periods between them. If not set, those in the fields' names.</source>
   <translation>Para as taxas anuais: um para cada campo, ou um a mais se os campos forem os períodos entre eles. Se não definido, os que estão nos nomes dos campos.</translation>
  </message>
  <message>
   <source>Map</source>
   <translation>Mapa</translation>
  </message>
  <message>
   <source>Its classes serve as strata, for points that have no others.</source>
   <translation>Suas classes servem de estratos, para pontos que não têm outros.</translation>
  </message>
  <message>
   <source>Plot field</source>
   <translation>Campo da parcela</translation>
  </message>
  <message>
   <source>Where each plot that was drawn has a row for each of its points. If not set, “plotid” in a file from Collect Earth Online.</source>
   <translation>Quando cada parcela sorteada tem uma linha para cada um dos seus pontos. Se não definido, “plotid” em um arquivo do Collect Earth Online.</translation>
  </message>
  <message>
   <source>Classes to merge or rename</source>
   <translation>Classes a agrupar ou renomear</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. It applies to every label field.</source>
   <translation>Uma tabela com as colunas “class” e “new_class”. Vale para todos os campos de rótulo.</translation>
  </message>
  <message>
   <source>new class field</source>
   <translation>campo da nova classe</translation>
  </message>
  <message>
   <source>Areas</source>
   <translation>Áreas</translation>
  </message>
  <message>
   <source>A row for each class, in each field, change and region.</source>
   <translation>Uma linha para cada classe, em cada campo, mudança e região.</translation>
  </message>
  <message>
   <source>Used</source>
   <translation>Usados</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>Excluídos</translation>
  </message>
  <message>
   <source>Class areas</source>
   <translation>Áreas das classes</translation>
  </message>
  <message>
   <source>Counts the pixels of each class exactly, and gives their true area.</source>
   <translation>Conta exatamente os pixels de cada classe e dá sua área verdadeira.</translation>
  </message>
  <message>
   <source>Maps in degrees, in Web Mercator or in any projection that distorts areas by 0.5% or more are measured on the ellipsoid. The table serves as the strata table of an accuracy report.</source>
   <translation>Mapas em graus, em Web Mercator ou em qualquer projeção que distorça as áreas em 0,5% ou mais são medidos no elipsoide. A tabela serve como tabela de estratos de um relatório de exatidão.</translation>
  </message>
  <message>
   <source>One row a class: class, name, pixels, area_ha and share.</source>
   <translation>Uma linha por classe: class, name, pixels, area_ha e share.</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>Classes</translation>
  </message>
  <message>
   <source>Pixels</source>
   <translation>Pixels</translation>
  </message>
  <message>
   <source>Area (ha)</source>
   <translation>Área (ha)</translation>
  </message>
  <message>
   <source>Classify soil cover</source>
   <translation>Classificar a cobertura do solo</translation>
  </message>
  <message>
   <source>Measures the share of the ground that green plants and straw cover, in one photo, a folder of them, or an orthomosaic.</source>
   <translation>Mede a fração do solo coberta por vegetação verde e palha, em uma foto, em uma pasta de fotos ou em um ortomosaico.</translation>
  </message>
  <message>
   <source>Green cover needs no model. To measure straw too, teach it with “Train a soil-cover classifier”.</source>
   <translation>A cobertura verde dispensa modelo. Para medir também a palha, ensine-a com “Treinar um classificador de cobertura do solo”.</translation>
  </message>
  <message>
   <source>A photo unlike those that the model learned from is named, gets no figure, and stays out of the mean.</source>
   <translation>Uma foto diferente daquelas com que o modelo aprendeu é indicada pelo nome, fica sem valor e não entra na média.</translation>
  </message>
  <message>
   <source>For a cover with an interval, ask for the validation sample, label it with the dock, and run “Accuracy report”.</source>
   <translation>Para obter a cobertura com intervalo, peça a amostra de validação, rotule-a no painel e execute “Relatório de exatidão”.</translation>
  </message>
  <message>
   <source>Photos</source>
   <translation>Fotos</translation>
  </message>
  <message>
   <source>Colour images of any size.</source>
   <translation>Imagens coloridas de qualquer tamanho.</translation>
  </message>
  <message>
   <source>Folder of photos</source>
   <translation>Pasta de fotos</translation>
  </message>
  <message>
   <source>Every colour photo in it is classified, beside any that are chosen above.</source>
   <translation>Todas as suas fotos coloridas são classificadas, além das escolhidas acima.</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>Modelo</translation>
  </message>
  <message>
   <source>From “Train a soil-cover classifier”. If not set, the built-in network finds green plants.</source>
   <translation>Gerado por “Treinar um classificador de cobertura do solo”. Se não for definido, a rede embutida encontra a vegetação verde.</translation>
  </message>
  <message>
   <source>Validation pixels a photo</source>
   <translation>Pixels de validação por foto</translation>
  </message>
  <message>
   <source>Used only if the validation sample is made.</source>
   <translation>Usado somente se a amostra de validação for gerada.</translation>
  </message>
  <message>
   <source>Validate green and straw apart</source>
   <translation>Validar verde e palha separadamente</translation>
  </message>
  <message>
   <source>The sample then has three classes to label, in place of cover and soil.</source>
   <translation>A amostra passa a ter três classes a rotular, em vez de cobertura e solo.</translation>
  </message>
  <message>
   <source>Folder for the classified rasters</source>
   <translation>Pasta para os rasters classificados</translation>
  </message>
  <message>
   <source>One GeoTIFF a photo: 0 is cover, and 1 is the rest. A model that knows straw adds another: 0 is green, 1 is soil, and 2 is straw.</source>
   <translation>Um GeoTIFF por foto: 0 é cobertura e 1 é o restante. Um modelo que conhece a palha gera mais um: 0 é verde, 1 é solo e 2 é palha.</translation>
  </message>
  <message>
   <source>Cover by photo</source>
   <translation>Cobertura por foto</translation>
  </message>
  <message>
   <source>One row a photo: image, cover_pct, pixels, raster, green_pct, straw_pct and unlike.</source>
   <translation>Uma linha por foto: image, cover_pct, pixels, raster, green_pct, straw_pct e unlike.</translation>
  </message>
  <message>
   <source>Validation sample</source>
   <translation>Amostra de validação</translation>
  </message>
  <message>
   <source>Random pixels of each photo, ready to label.</source>
   <translation>Pixels aleatórios de cada foto, prontos para rotular.</translation>
  </message>
  <message>
   <source>Mean cover (%)</source>
   <translation>Cobertura média (%)</translation>
  </message>
  <message>
   <source>Mean green cover (%)</source>
   <translation>Cobertura verde média (%)</translation>
  </message>
  <message>
   <source>Mean straw cover (%)</source>
   <translation>Cobertura média de palha (%)</translation>
  </message>
  <message>
   <source>Photos with no figure</source>
   <translation>Fotos sem valor</translation>
  </message>
  <message>
   <source>Combine two maps into strata</source>
   <translation>Combinar dois mapas em estratos</translation>
  </message>
  <message>
   <source>Makes one class of each pair of classes in two maps, such as forest in 2015 and pasture in 2020.</source>
   <translation>Cria uma classe para cada par de classes de dois mapas, como floresta em 2015 e pastagem em 2020.</translation>
  </message>
  <message>
   <source>A change map is only as good as its change classes, so draw the sample from this raster. A second map of districts gives strata by class and district in the same way.</source>
   <translation>Um mapa de mudanças vale o que valem suas classes de mudança, por isso sorteie a amostra deste raster. Um segundo mapa de municípios gera, do mesmo modo, estratos por classe e município.</translation>
  </message>
  <message>
   <source>Codes read as from and to: 102 is class 1 in the first map and class 2 in the second.</source>
   <translation>Os códigos indicam origem e destino: 102 é a classe 1 no primeiro mapa e a classe 2 no segundo.</translation>
  </message>
  <message>
   <source>Second map</source>
   <translation>Segundo mapa</translation>
  </message>
  <message>
   <source>The later date, or districts. It is brought to the first map's pixels.</source>
   <translation>A data posterior, ou municípios. Ele é levado aos pixels do primeiro mapa.</translation>
  </message>
  <message>
   <source>The second map shows</source>
   <translation>O segundo mapa mostra</translation>
  </message>
  <message>
   <source>With zones, equal codes in the two maps do not mean that nothing changed.</source>
   <translation>Com zonas, códigos iguais nos dois mapas não significam que nada mudou.</translation>
  </message>
  <message>
   <source>The same classes at a later date</source>
   <translation>As mesmas classes em data posterior</translation>
  </message>
  <message>
   <source>Zones, such as districts</source>
   <translation>Zonas, como municípios</translation>
  </message>
  <message>
   <source>Combined strata</source>
   <translation>Estratos combinados</translation>
  </message>
  <message>
   <source>A GeoTIFF with a name and a colour for each pair.</source>
   <translation>Um GeoTIFF com um nome e uma cor para cada par.</translation>
  </message>
  <message>
   <source>Transition table</source>
   <translation>Tabela de transição</translation>
  </message>
  <message>
   <source>One row a pair: class, name, from_class, to_class, pixels, area_ha and share.</source>
   <translation>Uma linha por par: class, name, from_class, to_class, pixels, area_ha e share.</translation>
  </message>
  <message>
   <source>Share of the area that changed</source>
   <translation>Fração da área que mudou</translation>
  </message>
  <message>
   <source>Compare two maps on one sample</source>
   <translation>Comparar dois mapas em uma amostra</translation>
  </message>
  <message>
   <source>Tests whether one map is more accurate than another, overall and class by class.</source>
   <translation>Testa se um mapa é mais exato que outro, no geral e classe a classe.</translation>
  </message>
  <message>
   <source>Both maps are judged at the same points, so the test is paired, and weighted by the design. McNemar's test is added where all points weigh the same. Differences are the first map less the second.</source>
   <translation>Os dois mapas são avaliados nos mesmos pontos, por isso o teste é pareado e ponderado pelo plano amostral. O teste de McNemar é incluído quando todos os pontos têm o mesmo peso. As diferenças são o primeiro mapa menos o segundo.</translation>
  </message>
  <message>
   <source>The map to compare with, with the same class names or codes.</source>
   <translation>O mapa a comparar, com os mesmos nomes ou códigos de classe.</translation>
  </message>
  <message>
   <source>Second map class field</source>
   <translation>Campo da classe no segundo mapa</translation>
  </message>
  <message>
   <source>Each point's class on the second map, in place of the map itself.</source>
   <translation>A classe de cada ponto no segundo mapa, em lugar do próprio mapa.</translation>
  </message>
  <message>
   <source>Difference in overall accuracy</source>
   <translation>Diferença na exatidão global</translation>
  </message>
  <message>
   <source>Standard error of the difference</source>
   <translation>Erro padrão da diferença</translation>
  </message>
  <message>
   <source>p-value</source>
   <translation>Valor-p</translation>
  </message>
  <message>
   <source>Overall accuracy of the first map</source>
   <translation>Exatidão global do primeiro mapa</translation>
  </message>
  <message>
   <source>Overall accuracy of the second map</source>
   <translation>Exatidão global do segundo mapa</translation>
  </message>
  <message>
   <source>Compare with a reference map</source>
   <translation>Comparar com um mapa de referência</translation>
  </message>
  <message>
   <source>Compares every pixel of a map with a reference raster or reference polygons.</source>
   <translation>Compara cada pixel de um mapa com um raster ou com polígonos de referência.</translation>
  </message>
  <message>
   <source>A reference on another grid or in another CRS is brought to the map's pixels by nearest neighbour. This is a census, so the report has no sampling errors. It shows agreement, which is accuracy only as far as the reference is right.</source>
   <translation>Uma referência em outra grade ou em outro SRC é levada aos pixels do mapa pelo vizinho mais próximo. Trata-se de um censo, por isso o relatório não tem erros amostrais. Ele mostra concordância, que só é exatidão na medida em que a referência está certa.</translation>
  </message>
  <message>
   <source>Reference raster or polygons</source>
   <translation>Raster ou polígonos de referência</translation>
  </message>
  <message>
   <source>Its classes are matched to the map's by name, or else by code. It may show one class alone, such as burn scars.</source>
   <translation>Suas classes são associadas às do mapa pelo nome, ou então pelo código. Pode mostrar uma só classe, como cicatrizes de queimada.</translation>
  </message>
  <message>
   <source>Disagreement</source>
   <translation>Discordância</translation>
  </message>
  <message>
   <source>A raster of 0 where the maps agree, and 1 where they differ.</source>
   <translation>Um raster com 0 onde os mapas concordam e 1 onde diferem.</translation>
  </message>
  <message>
   <source>Export plots for Collect Earth Online</source>
   <translation>Exportar parcelas para o Collect Earth Online</translation>
  </message>
  <message>
   <source>Writes a sample as the CSV file of plots that Collect Earth Online takes.</source>
   <translation>Grava uma amostra como o arquivo CSV de parcelas que o Collect Earth Online aceita.</translation>
  </message>
  <message>
   <source>When the plots are labelled, download the sample data and bring it back with “Merge labels”.</source>
   <translation>Quando as parcelas estiverem rotuladas, baixe os dados das amostras e traga-os de volta com “Unir rótulos”.</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>Amostra</translation>
  </message>
  <message>
   <source>Points in any CRS. Their “id” becomes PLOTID.</source>
   <translation>Pontos em qualquer SRC. O “id” de cada um torna-se o PLOTID.</translation>
  </message>
  <message>
   <source>Include the map class</source>
   <translation>Incluir a classe do mapa</translation>
  </message>
  <message>
   <source>Interpreters who see it tend to agree with it, which flatters the map.</source>
   <translation>Intérpretes que a veem tendem a concordar com ela, o que favorece o mapa.</translation>
  </message>
  <message>
   <source>Map class field</source>
   <translation>Campo da classe do mapa</translation>
  </message>
  <message>
   <source>If not set, “map_class”.</source>
   <translation>Se não for definido, “map_class”.</translation>
  </message>
  <message>
   <source>Plots</source>
   <translation>Parcelas</translation>
  </message>
  <message>
   <source>LON, LAT and PLOTID, in WGS 84.</source>
   <translation>LON, LAT e PLOTID, em WGS 84.</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>Pontos</translation>
  </message>
  <message>
   <source>Fire report from verdicts</source>
   <translation>Relatório de queimadas a partir de vereditos</translation>
  </message>
  <message>
   <source>Turns the verdicts on a sample of fire points into the frequency of each ring, with intervals.</source>
   <translation>Converte os vereditos de uma amostra de pontos de queimadas na frequência de cada classe de distância, com intervalos.</translation>
  </message>
  <message>
   <source>A verdict is the smallest radius that holds burn evidence, in metres or kilometres, or “none”, or “unobservable”.</source>
   <translation>O veredito é o menor raio que contém evidência de queimada, em metros ou quilômetros, ou “none”, ou “unobservable”.</translation>
  </message>
  <message>
   <source>Interpreted sample</source>
   <translation>Amostra interpretada</translation>
  </message>
  <message>
   <source>A layer or a table with a verdict for each point.</source>
   <translation>Uma camada ou tabela com um veredito para cada ponto.</translation>
  </message>
  <message>
   <source>Verdict field</source>
   <translation>Campo do veredito</translation>
  </message>
  <message>
   <source>If not set, “verdict”.</source>
   <translation>Se não definido, “verdict”.</translation>
  </message>
  <message>
   <source>Population size</source>
   <translation>Tamanho da população</translation>
  </message>
  <message>
   <source>How many points the sample was drawn from. A sample drawn by MapProof carries it.</source>
   <translation>De quantos pontos a amostra foi sorteada. Uma amostra sorteada pelo MapProof já traz esse número.</translation>
  </message>
  <message>
   <source>Radii (m)</source>
   <translation>Raios (m)</translation>
  </message>
  <message>
   <source>If not set, those that the sample carries, or 1500, 3000, 6000.</source>
   <translation>Se não definidos, os que a amostra traz, ou 1500, 3000, 6000.</translation>
  </message>
  <message>
   <source>Mosaic field</source>
   <translation>Campo do mosaico</translation>
  </message>
  <message>
   <source>Names each mosaic. Joined samples are weighed by their populations in any case.</source>
   <translation>Dá nome a cada mosaico. Amostras unidas são ponderadas por suas populações em qualquer caso.</translation>
  </message>
  <message>
   <source>Sample fire points to check by eye</source>
   <translation>Amostrar pontos de queimadas para verificação visual</translation>
  </message>
  <message>
   <source>Picks the fire points of the days before an image, and draws a sample of them to check by eye.</source>
   <translation>Seleciona os pontos de queimadas dos dias anteriores a uma imagem e sorteia uma amostra deles para verificação visual.</translation>
  </message>
  <message>
   <source>The sample is sized for the margin and confidence that you set, and drawn at even steps down the list from a random start.</source>
   <translation>A amostra é dimensionada para a margem e a confiança definidas, e sorteada sistematicamente na listagem, com início aleatório.</translation>
  </message>
  <message>
   <source>Next, give each point its “verdict” with the labelling dock, and run “Fire report from verdicts”.</source>
   <translation>Depois, dê a cada ponto seu “verdict” no painel de rotulagem e execute “Relatório de queimadas a partir de vereditos”.</translation>
  </message>
  <message>
   <source>Fire sample</source>
   <translation>Amostra de queimadas</translation>
  </message>
  <message>
   <source>Minimum points a class</source>
   <translation>Mínimo de pontos por classe</translation>
  </message>
  <message>
   <source>If not set, 50, or 75 past 12 classes, but lower if the large classes would lose over half of their share. In a sample aimed at one class, 10.</source>
   <translation>Se não definido, 50, ou 75 acima de 12 classes, mas menos se as classes grandes perderiam mais da metade da sua parte. Em uma amostra dirigida a uma classe, 10.</translation>
  </message>
  <message>
   <source>Expected accuracy by class</source>
   <translation>Exatidão esperada por classe</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “accuracy”: the user's accuracy that you expect, as a fraction.</source>
   <translation>Uma tabela com as colunas “class” e “accuracy”: a exatidão do usuário que você espera, como fração.</translation>
  </message>
  <message>
   <source>accuracy field</source>
   <translation>campo da exatidão</translation>
  </message>
  <message>
   <source>Class whose area matters</source>
   <translation>Classe cuja área interessa</translation>
  </message>
  <message>
   <source>Probability of that class</source>
   <translation>Probabilidade dessa classe</translation>
  </message>
  <message>
   <source>A raster from 0 to 1, or to 100, as many classifiers give. It finds the doubtful pixels better than the class's edge does.</source>
   <translation>Um raster de 0 a 1, ou a 100, como muitos classificadores produzem. Ele encontra os pixels duvidosos melhor do que a borda da classe.</translation>
  </message>
  <message>
   <source>Band of the probability raster</source>
   <translation>Banda do raster de probabilidade</translation>
  </message>
  <message>
   <source>The first, if not set.</source>
   <translation>Se não definida, a primeira.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. The sample is drawn from the new classes, and labelled in them.</source>
   <translation>Uma tabela com as colunas “class” e “new_class”. A amostra é sorteada das novas classes, e rotulada nelas.</translation>
  </message>
  <message>
   <source>Sampling</source>
   <translation>Amostragem</translation>
  </message>
  <message>
   <source>Reference labels</source>
   <translation>Rótulos de referência</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>Exatidão</translation>
  </message>
  <message>
   <source>Fire points</source>
   <translation>Pontos de queimadas</translation>
  </message>
  <message>
   <source>Soil cover</source>
   <translation>Cobertura do solo</translation>
  </message>
  <message>
   <source>“{label}” ({name}) is missing, cannot be opened or is out of range. {help}</source>
   <translation>“{label}” ({name}) está ausente, não pode ser aberto ou está fora dos limites. {help}</translation>
  </message>
  <message>
   <source>A raster of class codes, or polygons with a class field. Names and colours come from its style.</source>
   <translation>Um raster de códigos de classe, ou polígonos com um campo de classe. Os nomes e as cores vêm do estilo.</translation>
  </message>
  <message>
   <source>Band of the map</source>
   <translation>Banda do mapa</translation>
  </message>
  <message>
   <source>Extra nodata codes of the map</source>
   <translation>Outros códigos sem dados do mapa</translation>
  </message>
  <message>
   <source>Class field of a polygon map</source>
   <translation>Campo de classe de um mapa de polígonos</translation>
  </message>
  <message>
   <source>Band of the second map</source>
   <translation>Banda do segundo mapa</translation>
  </message>
  <message>
   <source>Extra nodata codes of the second map</source>
   <translation>Outros códigos sem dados do segundo mapa</translation>
  </message>
  <message>
   <source>Class field of a second map of polygons</source>
   <translation>Campo de classe de um segundo mapa de polígonos</translation>
  </message>
  <message>
   <source>Band of the reference raster</source>
   <translation>Banda do raster de referência</translation>
  </message>
  <message>
   <source>Extra nodata codes of the reference raster</source>
   <translation>Outros códigos sem dados do raster de referência</translation>
  </message>
  <message>
   <source>Class field of the reference polygons</source>
   <translation>Campo de classe dos polígonos de referência</translation>
  </message>
  <message>
   <source>The band that holds the classes. The first, if not set.</source>
   <translation>A banda que contém as classes. Se não definida, a primeira.</translation>
  </message>
  <message>
   <source>If not set, the field that the layer is styled by, or one named “class”.</source>
   <translation>Se não definido, o campo usado no estilo da camada, ou um chamado “class”.</translation>
  </message>
  <message>
   <source>Codes to leave out besides the layer's own nodata, such as 0, 255. Write “none” to count every value, the layer's nodata too.</source>
   <translation>Códigos a excluir além do nodata da própria camada, como 0, 255. Escreva “none” para contar todos os valores, inclusive o nodata da camada.</translation>
  </message>
  <message>
   <source>Longitude or X field of the absences</source>
   <translation>Campo de longitude ou X das ausências</translation>
  </message>
  <message>
   <source>Latitude or Y field of the absences</source>
   <translation>Campo de latitude ou Y das ausências</translation>
  </message>
  <message>
   <source>Longitude or X field</source>
   <translation>Campo de longitude ou X</translation>
  </message>
  <message>
   <source>Latitude or Y field</source>
   <translation>Campo de latitude ou Y</translation>
  </message>
  <message>
   <source>For a table without geometry, whose coordinates have unusual names.</source>
   <translation>Para uma tabela sem geometria, cujas coordenadas têm nomes incomuns.</translation>
  </message>
  <message>
   <source>Id field</source>
   <translation>Campo de identificação</translation>
  </message>
  <message>
   <source>If not set, “id”, or else the row numbers.</source>
   <translation>Se não for definido, “id”, ou então os números das linhas.</translation>
  </message>
  <message>
   <source>Needed only if the column has an unusual name.</source>
   <translation>Necessário apenas se a coluna tiver um nome incomum.</translation>
  </message>
  <message>
   <source>{table}: class field</source>
   <translation>{table}: campo da classe</translation>
  </message>
  <message>
   <source>Only pixels whose centres lie in these polygons count.</source>
   <translation>Só contam os pixels cujo centro está nestes polígonos.</translation>
  </message>
  <message>
   <source>Area of interest</source>
   <translation>Área de interesse</translation>
  </message>
  <message>
   <source>Polygons to keep out of the study, such as training areas. The estimates then hold for the rest of the map.</source>
   <translation>Polígonos a deixar fora do estudo, como áreas de treinamento. As estimativas valem então para o resto do mapa.</translation>
  </message>
  <message>
   <source>Areas to exclude</source>
   <translation>Áreas a excluir</translation>
  </message>
  <message>
   <source>Confidence level</source>
   <translation>Nível de confiança</translation>
  </message>
  <message>
   <source>A fraction from 0.5 to 0.9999, such as 0.95.</source>
   <translation>Uma fração de 0,5 a 0,9999, como 0,95.</translation>
  </message>
  <message>
   <source>Margin of error</source>
   <translation>Margem de erro</translation>
  </message>
  <message>
   <source>Half the width of the interval, as a fraction such as 0.05.</source>
   <translation>Metade da largura do intervalo, como fração, por exemplo 0,05.</translation>
  </message>
  <message>
   <source>Random seed</source>
   <translation>Semente aleatória</translation>
  </message>
  <message>
   <source>The same seed repeats a run exactly. If not set, one is chosen and reported.</source>
   <translation>A mesma semente repete a execução exatamente. Se não definida, uma é escolhida e informada.</translation>
  </message>
  <message>
   <source>Seed used</source>
   <translation>Semente usada</translation>
  </message>
  <message>
   <source>The points in random order, each carrying the design. Save them to a GeoPackage before labelling.</source>
   <translation>Os pontos em ordem aleatória, cada um com o plano amostral. Salve-os em um GeoPackage antes de rotular.</translation>
  </message>
  <message>
   <source>Language of the report</source>
   <translation>Idioma do relatório</translation>
  </message>
  <message>
   <source>Field names and the JSON file are the same in every language.</source>
   <translation>Os nomes dos campos e o arquivo JSON são iguais em todos os idiomas.</translation>
  </message>
  <message>
   <source>Same as QGIS</source>
   <translation>O mesmo do QGIS</translation>
  </message>
  <message>
   <source>Report</source>
   <translation>Relatório</translation>
  </message>
  <message>
   <source>One file that needs no network, ready to print.</source>
   <translation>Um só arquivo, que não precisa de rede, pronto para imprimir.</translation>
  </message>
  <message>
   <source>Report as a document</source>
   <translation>Relatório como documento</translation>
  </message>
  <message>
   <source>The same report, to edit in Word or LibreOffice.</source>
   <translation>O mesmo relatório, para editar no Word ou no LibreOffice.</translation>
  </message>
  <message>
   <source>Tables as a workbook</source>
   <translation>Tabelas como planilha</translation>
  </message>
  <message>
   <source>One sheet for each table of the report, with numbers that are not rounded.</source>
   <translation>Uma aba para cada tabela do relatório, com números sem arredondamento.</translation>
  </message>
  <message>
   <source>Figures for print</source>
   <translation>Figuras para impressão</translation>
  </message>
  <message>
   <source>Each figure of the report, as SVG and as PNG at 300 dpi.</source>
   <translation>Cada figura do relatório, em SVG e em PNG a 300 dpi.</translation>
  </message>
  <message>
   <source>Results as JSON</source>
   <translation>Resultados em JSON</translation>
  </message>
  <message>
   <source>Every figure at full precision, for scripts.</source>
   <translation>Todos os valores com precisão total, para scripts.</translation>
  </message>
  <message>
   <source>this kind of destination is not supported</source>
   <translation>este tipo de destino não é aceito</translation>
  </message>
  <message>
   <source>it cannot be appended to another layer</source>
   <translation>não pode ser acrescentada a outra camada</translation>
  </message>
  <message>
   <source>A layer, or a CSV or zip file from INPE or FIRMS as it was downloaded.</source>
   <translation>Uma camada, ou um arquivo CSV ou zip do INPE ou do FIRMS tal como foi baixado.</translation>
  </message>
  <message>
   <source>Image date</source>
   <translation>Data da imagem</translation>
  </message>
  <message>
   <source>The day of the image that shows the burns. Only points in the window before it count.</source>
   <translation>O dia da imagem que mostra as queimadas. Só contam os pontos da janela anterior a ele.</translation>
  </message>
  <message>
   <source>Window (days)</source>
   <translation>Janela (dias)</translation>
  </message>
  <message>
   <source>Whole UTC days before the image date. The image day itself is left out.</source>
   <translation>Dias UTC inteiros antes da data da imagem. O próprio dia da imagem fica de fora.</translation>
  </message>
  <message>
   <source>Observed area</source>
   <translation>Área observada</translation>
  </message>
  <message>
   <source>Scene footprints without their clouds, perhaps with a date each. Points outside are left out, not counted as false.</source>
   <translation>Limites das cenas sem as nuvens, cada uma talvez com sua data. Os pontos de fora são excluídos, e não contados como falsos.</translation>
  </message>
  <message>
   <source>Up to ten, in metres, separated by commas.</source>
   <translation>Até dez, em metros, separados por vírgulas.</translation>
  </message>
  <message>
   <source>Use the two half-months before the image</source>
   <translation>Usar as duas quinzenas anteriores à imagem</translation>
  </message>
  <message>
   <source>In place of the window, as in the original protocol: for 19 October, 16 September to 15 October.</source>
   <translation>Em lugar da janela, como no protocolo original: para 19 de outubro, de 16 de setembro a 15 de outubro.</translation>
  </message>
  <message>
   <source>Date field of the observed area</source>
   <translation>Campo de data da área observada</translation>
  </message>
  <message>
   <source>Each scene's date. If neither this nor the image date is set, a field of dates is looked for.</source>
   <translation>A data de cada cena. Se nem ele nem a data da imagem forem definidos, procura-se um campo de datas.</translation>
  </message>
  <message>
   <source>Date field of the fire points</source>
   <translation>Campo de data dos pontos de queimadas</translation>
  </message>
  <message>
   <source>Found by itself in INPE and FIRMS files.</source>
   <translation>Encontrado automaticamente nos arquivos do INPE e do FIRMS.</translation>
  </message>
  <message>
   <source>Time field of the fire points</source>
   <translation>Campo de hora dos focos</translation>
  </message>
  <message>
   <source>Where the time has a column of its own.</source>
   <translation>Quando a hora tem uma coluna própria.</translation>
  </message>
  <message>
   <source>Order of day and month</source>
   <translation>Ordem de dia e mês</translation>
  </message>
  <message>
   <source>For dates such as 03/04/2022, where the column itself does not settle it.</source>
   <translation>Para datas como 03/04/2022, quando a própria coluna não resolve a dúvida.</translation>
  </message>
  <message>
   <source>Tell from the dates</source>
   <translation>Deduzir das datas</translation>
  </message>
  <message>
   <source>Day first</source>
   <translation>Dia primeiro</translation>
  </message>
  <message>
   <source>Month first</source>
   <translation>Mês primeiro</translation>
  </message>
  <message>
   <source>Circles</source>
   <translation>Círculos</translation>
  </message>
  <message>
   <source>True geodesic circles of each radius around each point.</source>
   <translation>Círculos geodésicos de cada raio em torno de cada ponto.</translation>
  </message>
  <message>
   <source>Group results by</source>
   <translation>Agrupar os resultados por</translation>
  </message>
  <message>
   <source>Such as confidence or biome. The date field groups by month. If not set, by satellite.</source>
   <translation>Por exemplo, confiança ou bioma. O campo de data agrupa por mês. Se não definido, por satélite.</translation>
  </message>
  <message>
   <source>Share within the smallest radius</source>
   <translation>Fração dentro do menor raio</translation>
  </message>
  <message>
   <source>Share within the largest radius</source>
   <translation>Fração dentro do maior raio</translation>
  </message>
  <message>
   <source>The classes are ordered</source>
   <translation>As classes são ordenadas</translation>
  </message>
  <message>
   <source>Adds weighted kappa, for classes such as low, medium and high. Their codes, or a matrix's rows, give the order.</source>
   <translation>Inclui o kappa ponderado, para classes como baixa, média e alta. Os códigos, ou as linhas da matriz, dão a ordem.</translation>
  </message>
  <message>
   <source>Results by class</source>
   <translation>Resultados por classe</translation>
  </message>
  <message>
   <source>A row for each class, which names the map. Merge the tables of a batch to compare maps or years.</source>
   <translation>Uma linha para cada classe, com o nome do mapa. Mescle as tabelas de um lote para comparar mapas ou anos.</translation>
  </message>
  <message>
   <source>Overall accuracy</source>
   <translation>Exatidão global</translation>
  </message>
  <message>
   <source>Standard error of overall accuracy</source>
   <translation>Erro padrão da exatidão global</translation>
  </message>
  <message>
   <source>Lower limit of overall accuracy</source>
   <translation>Limite inferior da exatidão global</translation>
  </message>
  <message>
   <source>Upper limit of overall accuracy</source>
   <translation>Limite superior da exatidão global</translation>
  </message>
  <message>
   <source>Kappa</source>
   <translation>Kappa</translation>
  </message>
  <message>
   <source>Quantity disagreement</source>
   <translation>Discordância de quantidade</translation>
  </message>
  <message>
   <source>Allocation disagreement</source>
   <translation>Discordância de alocação</translation>
  </message>
  <message>
   <source>“{label}” must be numbers separated by commas.</source>
   <translation>“{label}” deve conter números separados por vírgulas.</translation>
  </message>
  <message>
   <source>“{name}” cannot be opened.</source>
   <translation>Não é possível abrir “{name}”.</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <translation>Semente: {seed}</translation>
  </message>
  <message>
   <source>“{label}” is needed.</source>
   <translation>É preciso informar “{label}”.</translation>
  </message>
  <message>
   <source>A filter or a selection hides part of “{name}”, which would bias the result. Clear it. For a part of the map, use a region field or an area of interest.</source>
   <translation>Um filtro ou uma seleção oculta parte de “{name}”, o que enviesaria o resultado. Remova-o. Para uma parte do mapa, use um campo de região ou uma área de interesse.</translation>
  </message>
  <message>
   <source>“{name}” is a picture in red, green and blue, not a map of class codes. Use the raster that it was made from. If its bands do hold classes, choose one with {parameter}.</source>
   <translation>“{name}” é uma imagem em vermelho, verde e azul, e não um mapa de códigos de classe. Use o raster do qual ela foi feita. Se as bandas contêm classes, escolha uma com {parameter}.</translation>
  </message>
  <message>
   <source>{name} has no effect without {other}. Give that, or leave this unset.</source>
   <translation>{name} não tem efeito sem {other}. Informe esse, ou deixe este em branco.</translation>
  </message>
  <message>
   <source>{name} has no effect with {other} as it is. Change that, or leave this unset.</source>
   <translation>{name} não tem efeito com {other} como está. Altere esse, ou deixe este em branco.</translation>
  </message>
  <message>
   <source>The output</source>
   <translation>A saída</translation>
  </message>
  <message>
   <source>Points, a plain table such as a CSV file, or reference polygons whose pixels are all used.</source>
   <translation>Pontos, uma tabela simples como um arquivo CSV, ou polígonos de referência, dos quais todos os pixels são usados.</translation>
  </message>
  <message>
   <source>Reference class field (needed unless MapProof drew the sample)</source>
   <translation>Campo da classe de referência (necessário se o MapProof não sorteou a amostra)</translation>
  </message>
  <message>
   <source>The true class, as a code or a name. If not set, “ref_class”, “GrndTruth” or “reference”.</source>
   <translation>A classe verdadeira, como código ou nome. Se não definido, “ref_class”, “GrndTruth” ou “reference”.</translation>
  </message>
  <message>
   <source>Map (needed unless MapProof drew the sample)</source>
   <translation>Mapa (necessário se o MapProof não sorteou a amostra)</translation>
  </message>
  <message>
   <source>Gives each point's map class, and the class areas. A sample drawn by MapProof does not need it.</source>
   <translation>Fornece a classe de cada ponto no mapa e as áreas das classes. Uma amostra sorteada pelo MapProof não precisa dele.</translation>
  </message>
  <message>
   <source>If not set, the class comes from the map at the point, or else from “map_class” or “Classified”.</source>
   <translation>Se não definido, a classe vem do mapa no ponto, ou então de “map_class” ou “Classified”.</translation>
  </message>
  <message>
   <source>Matches</source>
   <translation>Correspondências</translation>
  </message>
  <message>
   <source>Where labels differ from the map's classes, or are misspelt: Forest = 1; Forrest = Forest; Water = 2. A run that needs them suggests them.</source>
   <translation>Quando os rótulos diferem das classes do mapa, ou têm erros de digitação: Floresta = 1; Florsta = Floresta; Água = 2. Uma execução que precise delas as sugere.</translation>
  </message>
  <message>
   <source>How points from elsewhere were drawn</source>
   <translation>Como os pontos externos foram sorteados</translation>
  </message>
  <message>
   <source>They are tested against the map, and get no areas if they are not random. A declared design is taken on trust.</source>
   <translation>Eles são testados contra o mapa, e não recebem áreas se não forem aleatórios. Um desenho declarado é aceito sem teste.</translation>
  </message>
  <message>
   <source>Test them against the map</source>
   <translation>Testar contra o mapa</translation>
  </message>
  <message>
   <source>At random or on a grid, over the whole map</source>
   <translation>Ao acaso ou em grade, no mapa inteiro</translation>
  </message>
  <message>
   <source>At random within each class or stratum</source>
   <translation>Ao acaso dentro de cada classe ou estrato</translation>
  </message>
  <message>
   <source>At random, with a pixel's chance in proportion to its area</source>
   <translation>Ao acaso, com a chance de cada pixel proporcional à sua área</translation>
  </message>
  <message>
   <source>Chosen by hand</source>
   <translation>Escolhidos à mão</translation>
  </message>
  <message>
   <source>Stratum field</source>
   <translation>Campo do estrato</translation>
  </message>
  <message>
   <source>The stratum that each point was drawn from, where that is not its map class. If not set, “stratum”.</source>
   <translation>O estrato de que cada ponto foi sorteado, quando não é sua classe no mapa. Se não definido, “stratum”.</translation>
  </message>
  <message>
   <source>Cluster field</source>
   <translation>Campo do conglomerado</translation>
  </message>
  <message>
   <source>The photo, plot or polygon of each point, where points were drawn in groups.</source>
   <translation>A foto, a parcela ou o polígono de cada ponto, quando os pontos foram sorteados em grupos.</translation>
  </message>
  <message>
   <source>Pixel area field</source>
   <translation>Campo da área do pixel</translation>
  </message>
  <message>
   <source>The area of each point's pixel, where pixels differ but had the same chance. If not set, “unit_ha”, or else from the map.</source>
   <translation>A área do pixel de cada ponto, quando os pixels diferem mas tiveram a mesma chance. Se não for definido, “unit_ha”, ou então a partir do mapa.</translation>
  </message>
  <message>
   <source>Region field</source>
   <translation>Campo da região</translation>
  </message>
  <message>
   <source>Adds results for each region, such as a state or a biome.</source>
   <translation>Inclui resultados para cada região, como um estado ou um bioma.</translation>
  </message>
  <message>
   <source>Regions, as polygons</source>
   <translation>Regiões, como polígonos</translation>
  </message>
  <message>
   <source>In place of a region field. With the map, each region also shows its mapped area.</source>
   <translation>No lugar de um campo de região. Com o mapa, cada região mostra também sua área mapeada.</translation>
  </message>
  <message>
   <source>Field of the regions' names</source>
   <translation>Campo dos nomes das regiões</translation>
  </message>
  <message>
   <source>If not set, “name”, or the layer's only text field.</source>
   <translation>Se não definido, “name”, ou o único campo de texto da camada.</translation>
  </message>
  <message>
   <source>CRS of a table's coordinates</source>
   <translation>SRC das coordenadas de uma tabela</translation>
  </message>
  <message>
   <source>If not set, degrees are taken as WGS 84, and other coordinates as the map's.</source>
   <translation>Se não definido, graus são lidos como WGS 84, e outras coordenadas no SRC do mapa.</translation>
  </message>
  <message>
   <source>Unit of those areas</source>
   <translation>Unidade dessas áreas</translation>
  </message>
  <message>
   <source>Without a known unit, areas are reported as shares.</source>
   <translation>Sem unidade conhecida, as áreas são dadas como proporções.</translation>
  </message>
  <message>
   <source>Tell from the column's name</source>
   <translation>Deduzir do nome da coluna</translation>
  </message>
  <message>
   <source>Hectares</source>
   <translation>Hectares</translation>
  </message>
  <message>
   <source>Square kilometres</source>
   <translation>Quilômetros quadrados</translation>
  </message>
  <message>
   <source>Square metres</source>
   <translation>Metros quadrados</translation>
  </message>
  <message>
   <source>Field of the classes' names</source>
   <translation>Campo dos nomes das classes</translation>
  </message>
  <message>
   <source>If not set, “name”.</source>
   <translation>Se não for definido, “name”.</translation>
  </message>
  <message>
   <source>Areas of the classes or strata</source>
   <translation>Áreas das classes ou dos estratos</translation>
  </message>
  <message>
   <source>A table with the columns “class” (or “stratum”) and “area_ha”, such as “Class areas” makes.</source>
   <translation>Uma tabela com as colunas “class” (ou “stratum”) e “area_ha”, como a gerada por “Áreas das classes”.</translation>
  </message>
  <message>
   <source>area field</source>
   <translation>campo da área</translation>
  </message>
  <message>
   <source>Estimate for the sampled area only</source>
   <translation>Estimar somente para a área amostrada</translation>
  </message>
  <message>
   <source>Go on although some strata have no labelled point. The report then says what area is not covered.</source>
   <translation>Prossegue mesmo que alguns estratos não tenham ponto rotulado. O relatório informa então a área não coberta.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “new_class”. It applies to map and reference; the strata stay as drawn.</source>
   <translation>Uma tabela com as colunas “class” e “new_class”. Vale para o mapa e para a referência; os estratos ficam como foram sorteados.</translation>
  </message>
  <message>
   <source>The reference's classes on the map</source>
   <translation>As classes da referência no mapa</translation>
  </message>
  <message>
   <source>For a reference with its own codes: its class under “class”, and the map's code or name under “new_class”. Classes with the same name need no row.</source>
   <translation>Para uma referência com códigos próprios: a classe dela em “class”, e o código ou nome no mapa em “new_class”. Classes de mesmo nome dispensam linha.</translation>
  </message>
  <message>
   <source>Ground outside the reference is</source>
   <translation>O terreno fora da referência é</translation>
  </message>
  <message>
   <source>Around a reference of one class, such as burn scars, the area of interest counts as the other class.</source>
   <translation>Ao redor de uma referência de uma só classe, como cicatrizes de queimada, a área de interesse conta como a outra classe.</translation>
  </message>
  <message>
   <source>Tell from the reference</source>
   <translation>Deduzir da referência</translation>
  </message>
  <message>
   <source>Unknown, and left out</source>
   <translation>Desconhecido, e excluído</translation>
  </message>
  <message>
   <source>Of the other class</source>
   <translation>Da outra classe</translation>
  </message>
  <message>
   <source>Gives each point's true class, in place of a field.</source>
   <translation>Dá a classe verdadeira de cada ponto, em lugar de um campo.</translation>
  </message>
  <message>
   <source>sample, sampling, validation, accuracy assessment, ground truth</source>
   <translation>amostra, amostragem, validação, avaliação de exatidão, acurácia, verdade de campo</translation>
  </message>
  <message>
   <source>labels, interpretation, reference data, validation, ground truth</source>
   <translation>rótulos, interpretação, dados de referência, validação, verdade de campo</translation>
  </message>
  <message>
   <source>accuracy assessment, validation, ground truth, classification, land cover</source>
   <translation>avaliação de exatidão, acurácia, validação, verdade de campo, classificação, cobertura da terra</translation>
  </message>
  <message>
   <source>fire, hotspot, active fire, burned area, burn scar, validation, FIRMS, INPE</source>
   <translation>fogo, queimada, foco de calor, área queimada, cicatriz, validação, FIRMS, INPE</translation>
  </message>
  <message>
   <source>soil cover, canopy cover, crop residue, straw, green cover, photo</source>
   <translation>cobertura do solo, dossel, resíduo de cultura, palha, cobertura verde, foto</translation>
  </message>
  <message>
   <source>area, hectares, pixel count, statistics</source>
   <translation>área, hectares, contagem de pixels, estatísticas</translation>
  </message>
  <message>
   <source>how many points, margin of error, allocation, Olofsson, Cochran</source>
   <translation>quantos pontos, margem de erro, alocação, Olofsson, Cochran</translation>
  </message>
  <message>
   <source>stratified, random points, strata, deforestation, Olofsson</source>
   <translation>estratificada, pontos aleatórios, estratos, desmatamento, Olofsson</translation>
  </message>
  <message>
   <source>simple random, systematic, grid, random points</source>
   <translation>aleatória simples, sistemática, grade, pontos aleatórios</translation>
  </message>
  <message>
   <source>change map, transition matrix, cross-tabulation, deforestation</source>
   <translation>mapa de mudanças, matriz de transição, tabulação cruzada, desmatamento</translation>
  </message>
  <message>
   <source>Collect Earth Online, plots, export</source>
   <translation>Collect Earth Online, parcelas, exportar</translation>
  </message>
  <message>
   <source>time series, chips, Sentinel-2, Landsat, STAC, NDVI</source>
   <translation>série temporal, recortes, Sentinel-2, Landsat, STAC, NDVI</translation>
  </message>
  <message>
   <source>team, interpreters, blind copies, overlap</source>
   <translation>equipe, intérpretes, cópias cegas, sobreposição</translation>
  </message>
  <message>
   <source>interpreters, agreement, consensus, Fleiss</source>
   <translation>intérpretes, concordância, consenso, Fleiss</translation>
  </message>
  <message>
   <source>confusion matrix, error matrix, kappa, adjusted area, GPS points, Olofsson</source>
   <translation>matriz de confusão, matriz de erros, kappa, área ajustada, pontos de GPS, Olofsson</translation>
  </message>
  <message>
   <source>area estimation, change, deforestation, annual rate, activity data, REDD+</source>
   <translation>estimativa de área, mudança, desmatamento, taxa anual, dados de atividade, REDD+</translation>
  </message>
  <message>
   <source>confusion matrix, error matrix, kappa, Olofsson</source>
   <translation>matriz de confusão, matriz de erros, kappa, Olofsson</translation>
  </message>
  <message>
   <source>confusion matrix, kappa, reference raster, cross-tabulation</source>
   <translation>matriz de confusão, kappa, raster de referência, tabulação cruzada</translation>
  </message>
  <message>
   <source>McNemar, difference, significance, two classifiers</source>
   <translation>McNemar, diferença, significância, dois classificadores</translation>
  </message>
  <message>
   <source>ROC, AUC, threshold, susceptibility, species distribution</source>
   <translation>ROC, AUC, limiar, suscetibilidade, distribuição de espécies</translation>
  </message>
  <message>
   <source>sample, circles, visual check</source>
   <translation>amostra, círculos, verificação visual</translation>
  </message>
  <message>
   <source>distance, commission, omission, MODIS, VIIRS</source>
   <translation>distância, comissão, omissão, MODIS, VIIRS</translation>
  </message>
  <message>
   <source>report, verdicts, mosaics</source>
   <translation>relatório, vereditos, mosaicos</translation>
  </message>
  <message>
   <source>training, neural network</source>
   <translation>treinamento, rede neural</translation>
  </message>
  <message>
   <source>classification, Canopeo, percent cover</source>
   <translation>classificação, Canopeo, porcentagem de cobertura</translation>
  </message>
  <message>
   <source>Gather imagery</source>
   <translation>Reunir imagens</translation>
  </message>
  <message>
   <source>Cuts a strip of dated chips and a cloud-masked time series for every point, into one GeoPackage that the labelling dock shows offline.</source>
   <translation>Recorta, para cada ponto, uma faixa de recortes datados e uma série temporal sem nuvens, em um único GeoPackage que o painel de rotulagem mostra sem internet.</translation>
  </message>
  <message>
   <source>It reads your own dated rasters, or a STAC catalogue such as those of Sentinel-2 and Landsat, which need no account. After a cancel or a dropped connection, run it again to go on.</source>
   <translation>Lê os seus próprios rasters datados, ou um catálogo STAC como os do Sentinel-2 e do Landsat, que dispensam conta. Após um cancelamento ou uma queda de conexão, execute de novo para continuar.</translation>
  </message>
  <message>
   <source>Nothing goes to the network unless you choose a catalogue. If you do, the places of your points are sent to it.</source>
   <translation>Nada vai para a rede, a menos que você escolha um catálogo. Nesse caso, as posições dos seus pontos são enviadas a ele.</translation>
  </message>
  <message>
   <source>Any points. A fire sample gets chips as wide as its circles.</source>
   <translation>Quaisquer pontos. Uma amostra de queimadas recebe recortes da largura dos seus círculos.</translation>
  </message>
  <message>
   <source>Your own dated rasters</source>
   <translation>Seus próprios rasters datados</translation>
  </message>
  <message>
   <source>One file a date, or one band a date, with the date in its name.</source>
   <translation>Um arquivo por data, ou uma banda por data, com a data no nome.</translation>
  </message>
  <message>
   <source>Or a ready catalogue</source>
   <translation>Ou um catálogo pronto</translation>
  </message>
  <message>
   <source>The places of the points are sent to it.</source>
   <translation>As posições dos pontos são enviadas a ele.</translation>
  </message>
  <message>
   <source>None</source>
   <translation>Nenhum</translation>
  </message>
  <message>
   <source>First date</source>
   <translation>Primeira data</translation>
  </message>
  <message>
   <source>A catalogue needs both dates. With neither, a fire point gets the 60 days on each side of it.</source>
   <translation>Um catálogo exige as duas datas. Sem nenhuma, um ponto de queimada recebe os 60 dias de cada lado.</translation>
  </message>
  <message>
   <source>Last date</source>
   <translation>Última data</translation>
  </message>
  <message>
   <source>That day is included.</source>
   <translation>Esse dia está incluído.</translation>
  </message>
  <message>
   <source>Scenes to take from a catalogue</source>
   <translation>Cenas a obter de um catálogo</translation>
  </message>
  <message>
   <source>Fewer scenes are quicker to fetch. The clearest is the one with the least cloud overall.</source>
   <translation>Menos cenas são baixadas mais depressa. A mais limpa é a que tem menos nuvens no total.</translation>
  </message>
  <message>
   <source>All</source>
   <translation>Todas</translation>
  </message>
  <message>
   <source>The clearest of each month</source>
   <translation>A mais limpa de cada mês</translation>
  </message>
  <message>
   <source>The clearest of each quarter</source>
   <translation>A mais limpa de cada trimestre</translation>
  </message>
  <message>
   <source>The clearest of each year</source>
   <translation>A mais limpa de cada ano</translation>
  </message>
  <message>
   <source>Chips in true colour</source>
   <translation>Recortes em cor verdadeira</translation>
  </message>
  <message>
   <source>Otherwise they show short-wave infrared, near infrared and red, where the images have those.</source>
   <translation>Caso contrário, mostram infravermelho de ondas curtas, infravermelho próximo e vermelho, se as imagens os tiverem.</translation>
  </message>
  <message>
   <source>Another STAC catalogue</source>
   <translation>Outro catálogo STAC</translation>
  </message>
  <message>
   <source>The web address of its root. The places of the points are sent to it.</source>
   <translation>O endereço web da sua raiz. As posições dos pontos são enviadas a ele.</translation>
  </message>
  <message>
   <source>Collection</source>
   <translation>Coleção</translation>
  </message>
  <message>
   <source>Its id in that catalogue, such as “landsat-c2-l2”.</source>
   <translation>O seu id nesse catálogo, como “landsat-c2-l2”.</translation>
  </message>
  <message>
   <source>Most cloud in a scene (%)</source>
   <translation>Máximo de nuvens em uma cena (%)</translation>
  </message>
  <message>
   <source>Cloudier scenes of a catalogue are not fetched. If not set, all are.</source>
   <translation>Cenas mais nubladas do catálogo não são baixadas. Se não definido, todas são.</translation>
  </message>
  <message>
   <source>Bands</source>
   <translation>Bandas</translation>
  </message>
  <message>
   <source>Parted by commas. For your rasters, the name of each band in order, such as: red, nir, swir22, scl. For a catalogue, the bands to read.</source>
   <translation>Separadas por vírgulas. Para os seus rasters, o nome de cada banda em ordem, como: red, nir, swir22, scl. Para um catálogo, as bandas a ler.</translation>
  </message>
  <message>
   <source>Dates of the rasters</source>
   <translation>Datas dos rasters</translation>
  </message>
  <message>
   <source>Where their names have none: one for each file or each band, parted by commas.</source>
   <translation>Se os nomes não as tiverem: uma para cada arquivo ou cada banda, separadas por vírgulas.</translation>
  </message>
  <message>
   <source>Scale factor</source>
   <translation>Fator de escala</translation>
  </message>
  <message>
   <source>Stored values are multiplied by it, in place of the images' own.</source>
   <translation>Os valores gravados são multiplicados por ele, em vez do fator das próprias imagens.</translation>
  </message>
  <message>
   <source>Offset</source>
   <translation>Deslocamento</translation>
  </message>
  <message>
   <source>Added after the scale factor.</source>
   <translation>Somado após o fator de escala.</translation>
  </message>
  <message>
   <source>Width of a chip</source>
   <translation>Largura de um recorte</translation>
  </message>
  <message>
   <source>In pixels of the image. An even number gains one.</source>
   <translation>Em pixels da imagem. Um número par ganha um.</translation>
  </message>
  <message>
   <source>Imagery</source>
   <translation>Imagens</translation>
  </message>
  <message>
   <source>Save it beside the sample, where the dock finds it. Skip it to get the series alone.</source>
   <translation>Salve ao lado da amostra, onde o painel o encontra. Ignore esta saída para obter só a série.</translation>
  </message>
  <message>
   <source>Time series</source>
   <translation>Série temporal</translation>
  </message>
  <message>
   <source>A row for each clear value: id, date, band and value.</source>
   <translation>Uma linha para cada valor sem nuvem: id, date, band e value.</translation>
  </message>
  <message>
   <source>Points with imagery</source>
   <translation>Pontos com imagens</translation>
  </message>
  <message>
   <source>Points with none</source>
   <translation>Pontos sem imagens</translation>
  </message>
  <message>
   <source>Dates</source>
   <translation>Datas</translation>
  </message>
  <message>
   <source>Scenes that could not be read</source>
   <translation>Cenas que não puderam ser lidas</translation>
  </message>
  <message>
   <source>A filter or a selection hides part of “{name}”, which gets no imagery.</source>
   <translation>Um filtro ou uma seleção oculta parte de “{name}”, que fica sem imagens.</translation>
  </message>
  <message>
   <source>Give your own RASTERS, choose a PRESET, or give a CATALOG and its COLLECTION.</source>
   <translation>Informe os seus RASTERS, escolha um PRESET, ou informe um CATALOG e a sua COLLECTION.</translation>
  </message>
  <message>
   <source>Accuracy report from a matrix</source>
   <translation>Relatório de exatidão a partir de uma matriz</translation>
  </message>
  <message>
   <source>Makes the accuracy report from a confusion matrix that you already have.</source>
   <translation>Gera o relatório de exatidão a partir de uma matriz de confusão que você já tem.</translation>
  </message>
  <message>
   <source>Type the counts, or paste them from a spreadsheet, with or without class names and totals. Tables from ArcGIS, SCP, GRASS, Earth Engine and the Orfeo ToolBox are read as they are.</source>
   <translation>Digite as contagens, ou cole-as de uma planilha, com ou sem nomes de classes e totais. Tabelas do ArcGIS, SCP, GRASS, Earth Engine e Orfeo ToolBox são lidas como estão.</translation>
  </message>
  <message>
   <source>Give the mapped area of each class too, unless every pixel had the same chance of being sampled.</source>
   <translation>Informe também a área mapeada de cada classe, a menos que todos os pixels tenham tido a mesma chance de ser sorteados.</translation>
  </message>
  <message>
   <source>Matrix</source>
   <translation>Matriz</translation>
  </message>
  <message>
   <source>One row a line, or rows parted by semicolons: 45 5; 20 80</source>
   <translation>Uma linha da matriz por linha de texto, ou linhas separadas por ponto e vírgula: 45 5; 20 80</translation>
  </message>
  <message>
   <source>Matrix file</source>
   <translation>Arquivo da matriz</translation>
  </message>
  <message>
   <source>A CSV file, a spreadsheet or a DBF table, in place of a typed matrix.</source>
   <translation>Um arquivo CSV, uma planilha ou uma tabela DBF, em lugar da matriz digitada.</translation>
  </message>
  <message>
   <source>The rows are</source>
   <translation>As linhas são</translation>
  </message>
  <message>
   <source>Earth Engine and scikit-learn put the reference in rows. A file that says so itself is believed.</source>
   <translation>O Earth Engine e o scikit-learn põem a referência nas linhas. Se o próprio arquivo disser isso, vale o que ele diz.</translation>
  </message>
  <message>
   <source>The map</source>
   <translation>O mapa</translation>
  </message>
  <message>
   <source>The reference</source>
   <translation>A referência</translation>
  </message>
  <message>
   <source>Mapped areas (ha)</source>
   <translation>Áreas mapeadas (ha)</translation>
  </message>
  <message>
   <source>One number a class, in the order of the matrix, parted by spaces: 1200 5400</source>
   <translation>Um número por classe, na ordem da matriz, separados por espaços: 1200 5400</translation>
  </message>
  <message>
   <source>Merge labels</source>
   <translation>Unir rótulos</translation>
  </message>
  <message>
   <source>Joins labels back to a sample by id, from interpreters' copies or from Collect Earth Online.</source>
   <translation>Une os rótulos a uma amostra pelo id, a partir das cópias dos intérpretes ou do Collect Earth Online.</translation>
  </message>
  <message>
   <source>Each point takes the majority's label. Ties stay empty and are marked as disputed, which the labelling dock can filter for. The report says how well the interpreters agree.</source>
   <translation>Cada ponto recebe o rótulo da maioria. Os empates ficam vazios e são marcados como divergentes, o que o painel de rotulagem pode filtrar. O relatório mostra o quanto os intérpretes concordam.</translation>
  </message>
  <message>
   <source>Every question of a form is merged, and who said what is kept in “ref_said”.</source>
   <translation>Todas as perguntas de um formulário são unidas, e quem disse o quê fica em “ref_said”.</translation>
  </message>
  <message>
   <source>The sample as it was drawn. It is not changed.</source>
   <translation>A amostra tal como foi sorteada. Ela não é alterada.</translation>
  </message>
  <message>
   <source>Labelled copies</source>
   <translation>Cópias rotuladas</translation>
  </message>
  <message>
   <source>One layer or table an interpreter, or a download of sample data from Collect Earth Online.</source>
   <translation>Uma camada ou tabela por intérprete, ou os dados das amostras baixados do Collect Earth Online.</translation>
  </message>
  <message>
   <source>Label field</source>
   <translation>Campo do rótulo</translation>
  </message>
  <message>
   <source>If not set, “ref_class”, “verdict”, or the survey's only question.</source>
   <translation>Se não definido, “ref_class”, “verdict”, ou a única pergunta do questionário.</translation>
  </message>
  <message>
   <source>Id field of the copies</source>
   <translation>Campo de identificação das cópias</translation>
  </message>
  <message>
   <source>If not set, “id” or “plotid”.</source>
   <translation>Se não for definido, “id” ou “plotid”.</translation>
  </message>
  <message>
   <source>Interpreter field</source>
   <translation>Campo do intérprete</translation>
  </message>
  <message>
   <source>Where one copy holds the labels of several people. If not set, “email”.</source>
   <translation>Quando uma cópia contém os rótulos de várias pessoas. Se não for definido, “email”.</translation>
  </message>
  <message>
   <source>The sample with the merged labels, and the votes in “ref_votes”.</source>
   <translation>A amostra com os rótulos unidos, e os votos em “ref_votes”.</translation>
  </message>
  <message>
   <source>Every vote</source>
   <translation>Todos os votos</translation>
  </message>
  <message>
   <source>A row for each point, question and interpreter.</source>
   <translation>Uma linha para cada ponto, pergunta e intérprete.</translation>
  </message>
  <message>
   <source>Agreement</source>
   <translation>Concordância</translation>
  </message>
  <message>
   <source>Labelled</source>
   <translation>Rotulados</translation>
  </message>
  <message>
   <source>Disputed</source>
   <translation>Divergentes</translation>
  </message>
  <message>
   <source>ROC curve and AUC</source>
   <translation>Curva ROC e AUC</translation>
  </message>
  <message>
   <source>Shows how well a susceptibility or probability raster ranks the places where something occurred.</source>
   <translation>Mostra quão bem um raster de suscetibilidade ou de probabilidade ordena os lugares onde algo ocorreu.</translation>
  </message>
  <message>
   <source>Higher scores must mean more likely. Without absence points, the whole map is the background. Use occurrences that the model was not fitted to.</source>
   <translation>Escores maiores devem significar maior probabilidade. Sem pontos de ausência, o mapa inteiro é o fundo. Use ocorrências que não serviram para ajustar o modelo.</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>Escores</translation>
  </message>
  <message>
   <source>A raster of susceptibility, probability or any index.</source>
   <translation>Um raster de suscetibilidade, de probabilidade ou de qualquer índice.</translation>
  </message>
  <message>
   <source>Occurrence points</source>
   <translation>Pontos de ocorrência</translation>
  </message>
  <message>
   <source>Where it happened: a layer, or a table with coordinates.</source>
   <translation>Onde ocorreu: uma camada, ou uma tabela com coordenadas.</translation>
  </message>
  <message>
   <source>Absence points</source>
   <translation>Pontos de ausência</translation>
  </message>
  <message>
   <source>Where it is known not to have happened.</source>
   <translation>Onde se sabe que não ocorreu.</translation>
  </message>
  <message>
   <source>Band of the scores</source>
   <translation>Banda dos escores</translation>
  </message>
  <message>
   <source>Extra nodata values of the scores</source>
   <translation>Valores nodata adicionais dos escores</translation>
  </message>
  <message>
   <source>Area under the curve</source>
   <translation>Área sob a curva</translation>
  </message>
  <message>
   <source>Lower limit of the AUC</source>
   <translation>Limite inferior da AUC</translation>
  </message>
  <message>
   <source>Upper limit of the AUC</source>
   <translation>Limite superior da AUC</translation>
  </message>
  <message>
   <source>Best threshold</source>
   <translation>Melhor limiar</translation>
  </message>
  <message>
   <source>Sample size</source>
   <translation>Tamanho da amostra</translation>
  </message>
  <message>
   <source>Works out how many points you need, and writes a paragraph that says why.</source>
   <translation>Calcula de quantos pontos você precisa e escreve um parágrafo que explica por quê.</translation>
  </message>
  <message>
   <source>With a map, it also shares the points among the classes, and shows the standard errors to expect. Give its table to “Stratified random points”.</source>
   <translation>Com um mapa, também reparte os pontos entre as classes e mostra os erros padrão esperados. Passe a tabela para “Pontos aleatórios estratificados”.</translation>
  </message>
  <message>
   <source>For one class's area, give the map and name the class. To learn how many more points a labelled sample needs, and where, give that sample.</source>
   <translation>Para a área de uma classe, informe o mapa e indique a classe. Para saber quantos pontos faltam a uma amostra rotulada, e onde, informe essa amostra.</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>Método</translation>
  </message>
  <message>
   <source>Binomial aims at overall accuracy, and multinomial at all classes at once. The others need a map. Naming a class chooses the last.</source>
   <translation>O binomial visa a exatidão global, e o multinomial todas as classes ao mesmo tempo. Os demais exigem um mapa. Indicar uma classe escolhe o último.</translation>
  </message>
  <message>
   <source>Binomial</source>
   <translation>Binomial</translation>
  </message>
  <message>
   <source>Multinomial</source>
   <translation>Multinomial</translation>
  </message>
  <message>
   <source>Stratified (Olofsson)</source>
   <translation>Estratificado (Olofsson)</translation>
  </message>
  <message>
   <source>Area of one class, with the classes as strata</source>
   <translation>Área de uma classe, com as classes como estratos</translation>
  </message>
  <message>
   <source>Area of one class, with strata aimed at it</source>
   <translation>Área de uma classe, com estratos dirigidos a ela</translation>
  </message>
  <message>
   <source>Expected accuracy</source>
   <translation>Exatidão esperada</translation>
  </message>
  <message>
   <source>A fraction, such as 0.85. If you have no idea, 0.5 is safest.</source>
   <translation>Uma fração, como 0,85. Se você não tem ideia, 0,5 é o mais seguro.</translation>
  </message>
  <message>
   <source>Its code or name. The margin is then a fraction of that class's area.</source>
   <translation>Seu código ou nome. A margem é então uma fração da área dessa classe.</translation>
  </message>
  <message>
   <source>Sample to top up</source>
   <translation>Amostra a complementar</translation>
  </message>
  <message>
   <source>A stratified sample that MapProof drew. The plan keeps its points, and learns from its labels.</source>
   <translation>Uma amostra estratificada sorteada pelo MapProof. O plano mantém seus pontos, e aprende com seus rótulos.</translation>
  </message>
  <message>
   <source>For a short list, such as fire points: fewer are then needed.</source>
   <translation>Para uma listagem curta, como a de pontos de queimadas: bastam então menos pontos.</translation>
  </message>
  <message>
   <source>Target standard error</source>
   <translation>Erro padrão desejado</translation>
  </message>
  <message>
   <source>For the stratified method, in place of the margin. Olofsson and others use 0.01.</source>
   <translation>Para o método estratificado, em lugar da margem. Olofsson e colegas usam 0,01.</translation>
  </message>
  <message>
   <source>Expected producer's accuracy of that class</source>
   <translation>Exatidão do produtor esperada para essa classe</translation>
  </message>
  <message>
   <source>If not set, the same as its user's accuracy.</source>
   <translation>Se não definida, igual à sua exatidão do usuário.</translation>
  </message>
  <message>
   <source>Number of classes</source>
   <translation>Número de classes</translation>
  </message>
  <message>
   <source>For the multinomial method without a map.</source>
   <translation>Para o método multinomial sem mapa.</translation>
  </message>
  <message>
   <source>Class share nearest to a half</source>
   <translation>Fração de classe mais próxima da metade</translation>
  </message>
  <message>
   <source>For the multinomial method. If not set, it comes from the map, or is 0.5.</source>
   <translation>Para o método multinomial. Se não definida, vem do mapa, ou é 0,5.</translation>
  </message>
  <message>
   <source>Allocation table</source>
   <translation>Tabela de alocação</translation>
  </message>
  <message>
   <source>The points for each class. It needs a map or a sample.</source>
   <translation>Os pontos de cada classe. Exige um mapa ou uma amostra.</translation>
  </message>
  <message>
   <source>Size before rounding</source>
   <translation>Tamanho antes do arredondamento</translation>
  </message>
  <message>
   <source>Margin achieved</source>
   <translation>Margem obtida</translation>
  </message>
  <message>
   <source>Points still to draw</source>
   <translation>Pontos ainda a sortear</translation>
  </message>
  <message>
   <source>Simple random or systematic points</source>
   <translation>Pontos aleatórios simples ou sistemáticos</translation>
  </message>
  <message>
   <source>Draws pixels with equal chances from the whole map, at random or on a grid.</source>
   <translation>Sorteia pixels de todo o mapa com chances iguais, ao acaso ou em grade.</translation>
  </message>
  <message>
   <source>Rare classes get few points or none this way. To judge them, draw stratified points instead.</source>
   <translation>Assim, as classes raras recebem poucos pontos ou nenhum. Para avaliá-las, sorteie pontos estratificados.</translation>
  </message>
  <message>
   <source>Number of points</source>
   <translation>Número de pontos</translation>
  </message>
  <message>
   <source>Up to a million. A grid gives about this many.</source>
   <translation>Até um milhão. Uma grade dá aproximadamente esse número.</translation>
  </message>
  <message>
   <source>Pattern</source>
   <translation>Padrão</translation>
  </message>
  <message>
   <source>A grid starts at a random place, and spreads the points evenly.</source>
   <translation>A grade começa em um lugar aleatório e distribui os pontos uniformemente.</translation>
  </message>
  <message>
   <source>Random</source>
   <translation>Aleatório</translation>
  </message>
  <message>
   <source>Systematic grid</source>
   <translation>Grade sistemática</translation>
  </message>
  <message>
   <source>Split a sample among interpreters</source>
   <translation>Dividir uma amostra entre intérpretes</translation>
  </message>
  <message>
   <source>Gives each interpreter a random share of the points, in a copy that does not show the map's class.</source>
   <translation>Dá a cada intérprete uma parte aleatória dos pontos, em uma cópia que não mostra a classe do mapa.</translation>
  </message>
  <message>
   <source>Some points go to two people, who cannot tell which. “Merge labels” joins the copies back to the sample, and measures agreement on those points.</source>
   <translation>Alguns pontos vão para duas pessoas, que não sabem quais. “Unir rótulos” junta as cópias de volta à amostra e mede a concordância nesses pontos.</translation>
  </message>
  <message>
   <source>Interpreters</source>
   <translation>Intérpretes</translation>
  </message>
  <message>
   <source>Their names, parted by commas.</source>
   <translation>Os seus nomes, separados por vírgulas.</translation>
  </message>
  <message>
   <source>Overlap</source>
   <translation>Sobreposição</translation>
  </message>
  <message>
   <source>The fraction of the points that two people label, such as 0.2.</source>
   <translation>A fração dos pontos que duas pessoas rotulam, como 0,2.</translation>
  </message>
  <message>
   <source>A second look</source>
   <translation>Uma segunda análise</translation>
  </message>
  <message>
   <source>For a merged sample: only the disputed or flagged points, mixed with as many that agreed. Each goes to someone who has not seen it.</source>
   <translation>Para uma amostra unida: só os pontos divergentes ou sinalizados, misturados a outros tantos que concordaram. Cada um vai para alguém que não o viu.</translation>
  </message>
  <message>
   <source>Folder for the copies</source>
   <translation>Pasta para as cópias</translation>
  </message>
  <message>
   <source>One GeoPackage an interpreter.</source>
   <translation>Um GeoPackage por intérprete.</translation>
  </message>
  <message>
   <source>Shared points</source>
   <translation>Pontos em comum</translation>
  </message>
  <message numerus="yes">
   <source>{name}: {count} points, in {file}</source>
   <translation>
    <numerusform>{name}: {count} ponto, em {file}</numerusform>
    <numerusform>{name}: {count} pontos, em {file}</numerusform>
   </translation>
  </message>
  <message>
   <source>Stratified random points</source>
   <translation>Pontos aleatórios estratificados</translation>
  </message>
  <message>
   <source>Draws a random sample of pixels from each class of a map.</source>
   <translation>Sorteia uma amostra aleatória de pixels de cada classe de um mapa.</translation>
  </message>
  <message>
   <source>Every pixel of a class has the same chance, and none is drawn twice. Each point carries its stratum and that stratum's area, so the accuracy report needs nothing but this layer.</source>
   <translation>Todos os pixels de uma classe têm a mesma chance, e nenhum é sorteado duas vezes. Cada ponto leva seu estrato e a área dele, por isso o relatório de exatidão só precisa desta camada.</translation>
  </message>
  <message>
   <source>If one class's area is what matters, name that class. The points then go where the map is most likely wrong about it, and each label is worth about two.</source>
   <translation>Se o que interessa é a área de uma classe, indique essa classe. Os pontos vão então para onde o mapa mais provavelmente erra quanto a ela, e cada rótulo vale cerca de dois.</translation>
  </message>
  <message>
   <source>Next, fill in “ref_class” with the labelling dock or in the attribute table, and run “Accuracy report”.</source>
   <translation>Depois, preencha “ref_class” no painel de rotulagem ou na tabela de atributos e execute “Relatório de exatidão”.</translation>
  </message>
  <message>
   <source>In all, up to a million. If not set, 500, or as many as it takes to give each class its minimum.</source>
   <translation>No total, até um milhão. Se não definido, 500, ou quantos forem necessários para dar a cada classe seu mínimo.</translation>
  </message>
  <message>
   <source>Its code or name. Classes are split by distance to its edge, and the points are shared for the most precise estimate of its area.</source>
   <translation>Seu código ou nome. As classes são divididas pela distância à sua borda, e os pontos são repartidos para a estimativa mais precisa da sua área.</translation>
  </message>
  <message>
   <source>A table with the columns “class” and “points”, as “Sample size” makes. If given, it is used.</source>
   <translation>Uma tabela com as colunas “class” e “points”, como a gerada por “Tamanho da amostra”. Se informada, ela é usada.</translation>
  </message>
  <message>
   <source>points field</source>
   <translation>campo dos pontos</translation>
  </message>
  <message>
   <source>An earlier stratified sample of this map. Its points and labels are kept, and count toward the number.</source>
   <translation>Uma amostra estratificada anterior deste mapa. Seus pontos e rótulos são mantidos e entram no total.</translation>
  </message>
  <message>
   <source>Allocation</source>
   <translation>Alocação</translation>
  </message>
  <message>
   <source>How the points are shared among the classes. The default gives rare classes enough to be judged.</source>
   <translation>Como os pontos são repartidos entre as classes. O padrão dá às classes raras o bastante para avaliá-las.</translation>
  </message>
  <message>
   <source>Minimum distance between points (m)</source>
   <translation>Distância mínima entre pontos (m)</translation>
  </message>
  <message>
   <source>Not needed for valid estimates. Points are drawn from a lattice that wide, so a small class may get few.</source>
   <translation>Não é necessária para estimativas válidas. Os pontos são sorteados de uma grade com esse passo, então uma classe pequena pode receber poucos.</translation>
  </message>
  <message>
   <source>Train a soil-cover classifier</source>
   <translation>Treinar um classificador de cobertura do solo</translation>
  </message>
  <message>
   <source>Teaches the soil-cover classifier your straw, or plants that the built-in network misses.</source>
   <translation>Ensina ao classificador de cobertura do solo a sua palha, ou as plantas que a rede embutida não reconhece.</translation>
  </message>
  <message>
   <source>Mark about 40 pure spots, such as 20 of straw, 10 of green plants and 10 of soil. Spread them over three or more photos in different light, and put each spot's photo in a field named “image”. Each photo is then validated by a network that was not trained on it.</source>
   <translation>Marque cerca de 40 locais puros, por exemplo 20 de palha, 10 de vegetação verde e 10 de solo. Distribua-os por três ou mais fotos com luz diferente e informe a foto de cada local em um campo chamado “image”. Cada foto é então validada por uma rede que não foi treinada nela.</translation>
  </message>
  <message>
   <source>For the recipe of Varella et al. (2002), set the input to green/red.</source>
   <translation>Para a receita de Varella et al. (2002), defina a entrada como verde/vermelho.</translation>
  </message>
  <message>
   <source>Photo</source>
   <translation>Foto</translation>
  </message>
  <message>
   <source>A colour photo or an orthomosaic.</source>
   <translation>Uma foto colorida ou um ortomosaico.</translation>
  </message>
  <message>
   <source>More photos</source>
   <translation>Mais fotos</translation>
  </message>
  <message>
   <source>Any others that have spots on them.</source>
   <translation>As demais fotos que têm locais marcados.</translation>
  </message>
  <message>
   <source>Training points or polygons</source>
   <translation>Pontos ou polígonos de treinamento</translation>
  </message>
  <message>
   <source>Drawn on the photo, each with a class.</source>
   <translation>Desenhados sobre a foto, cada um com uma classe.</translation>
  </message>
  <message>
   <source>Class field</source>
   <translation>Campo da classe</translation>
  </message>
  <message>
   <source>Every class but bare soil counts as cover.</source>
   <translation>Toda classe que não seja solo descoberto conta como cobertura.</translation>
  </message>
  <message>
   <source>Photo field</source>
   <translation>Campo da foto</translation>
  </message>
  <message>
   <source>The file name of each spot's photo. If not set, a field named “image” or “photo”. Photos that lie in different places need none.</source>
   <translation>O nome do arquivo da foto de cada local. Se não for definido, um campo chamado “image” ou “photo”. Fotos situadas em lugares diferentes o dispensam.</translation>
  </message>
  <message>
   <source>The class of bare soil</source>
   <translation>A classe do solo descoberto</translation>
  </message>
  <message>
   <source>As it is written in the class field.</source>
   <translation>Tal como está escrita no campo da classe.</translation>
  </message>
  <message>
   <source>The classes of green plants</source>
   <translation>As classes de vegetação verde</translation>
  </message>
  <message>
   <source>Separated by commas. Other classes of cover are then straw. If not set, each is known by its name or its colour.</source>
   <translation>Separadas por vírgulas. As outras classes de cobertura passam a ser palha. Se não for definido, cada uma é reconhecida pelo nome ou pela cor.</translation>
  </message>
  <message>
   <source>Input</source>
   <translation>Entrada</translation>
  </message>
  <message>
   <source>Green/red is the paper's recipe. Colour ratios start from nothing, and give only the sum of green and straw.</source>
   <translation>Verde/vermelho é a receita do artigo. As razões entre bandas partem do zero e dão apenas a soma de verde e palha.</translation>
  </message>
  <message>
   <source>Whichever ratios validate better</source>
   <translation>As razões que validarem melhor</translation>
  </message>
  <message>
   <source>green/red</source>
   <translation>verde/vermelho</translation>
  </message>
  <message>
   <source>green/red and blue/red</source>
   <translation>verde/vermelho e azul/vermelho</translation>
  </message>
  <message>
   <source>What the built-in network sees and knows</source>
   <translation>O que a rede embutida vê e sabe</translation>
  </message>
  <message>
   <source>Try five architectures</source>
   <translation>Testar cinco arquiteturas</translation>
  </message>
  <message>
   <source>Keeps the one with the least validation error. It takes five times as long.</source>
   <translation>Mantém a de menor erro de validação. Leva cinco vezes mais tempo.</translation>
  </message>
  <message>
   <source>Validation points or polygons</source>
   <translation>Pontos ou polígonos de validação</translation>
  </message>
  <message>
   <source>With the same fields. If not set, the photos are held out in turn, or on a single photo each quarter of its blocks.</source>
   <translation>Com os mesmos campos. Se não for definido, as fotos são reservadas uma de cada vez ou, com uma só foto, cada quarto dos seus blocos.</translation>
  </message>
  <message>
   <source>Validation photo</source>
   <translation>Foto de validação</translation>
  </message>
  <message>
   <source>The photo that they were drawn on, if it is another.</source>
   <translation>A foto em que eles foram desenhados, se for outra.</translation>
  </message>
  <message>
   <source>Neurons in the first hidden layer</source>
   <translation>Neurônios na primeira camada escondida</translation>
  </message>
  <message>
   <source>The paper's best is 20.</source>
   <translation>O melhor no artigo é 20.</translation>
  </message>
  <message>
   <source>Neurons in the second hidden layer</source>
   <translation>Neurônios na segunda camada escondida</translation>
  </message>
  <message>
   <source>The paper's best is 10.</source>
   <translation>O melhor no artigo é 10.</translation>
  </message>
  <message>
   <source>Epochs</source>
   <translation>Épocas</translation>
  </message>
  <message>
   <source>Passes over the training blocks.</source>
   <translation>Passagens pelos blocos de treinamento.</translation>
  </message>
  <message>
   <source>Random starts</source>
   <translation>Inicializações aleatórias</translation>
  </message>
  <message>
   <source>The one with the least training error is kept.</source>
   <translation>Mantém-se a de menor erro de treinamento.</translation>
  </message>
  <message>
   <source>Most blocks a class</source>
   <translation>Máximo de blocos por classe</translation>
  </message>
  <message>
   <source>Where there are more, this many are drawn at random.</source>
   <translation>Onde houver mais, este número é sorteado.</translation>
  </message>
  <message>
   <source>The trained network, as JSON.</source>
   <translation>A rede treinada, em JSON.</translation>
  </message>
  <message>
   <source>Training error</source>
   <translation>Erro de treinamento</translation>
  </message>
  <message>
   <source>Validation error</source>
   <translation>Erro de validação</translation>
  </message>
  <message>
   <source>Validation blocks right</source>
   <translation>Blocos de validação corretos</translation>
  </message>
  <message>
   <source>Verify fire points against burn evidence</source>
   <translation>Verificar pontos de queimadas com evidências</translation>
  </message>
  <message>
   <source>Measures how far each satellite fire point is from burn evidence, and how many lie within each radius.</source>
   <translation>Mede a distância de cada ponto de queimada detectado por satélite até a evidência de queimada, e quantos ficam dentro de cada raio.</translation>
  </message>
  <message>
   <source>Distances are geodesic, to the nearest edge, and zero inside. Each rate stands beside that of random points, since in a much-burned landscape chance alone confirms many.</source>
   <translation>As distâncias são geodésicas, até a borda mais próxima, e zero no interior. Cada taxa vem ao lado da taxa de pontos aleatórios, pois em uma paisagem muito queimada o acaso já confirma muitos.</translation>
  </message>
  <message>
   <source>MCD64A1 and AQ1km are built from fire points, so they flatter the result. Scars mapped from Landsat or Sentinel-2 do not.</source>
   <translation>O MCD64A1 e o AQ1km são construídos a partir de focos, por isso favorecem o resultado. Cicatrizes mapeadas com Landsat ou Sentinel-2, não.</translation>
  </message>
  <message>
   <source>Burn evidence</source>
   <translation>Evidência de queimada</translation>
  </message>
  <message>
   <source>Scar polygons, field points, or a raster: a burned mask, burn dates, or an index such as dNBR.</source>
   <translation>Polígonos de cicatrizes, pontos de campo, ou um raster: máscara de área queimada, datas de queima ou um índice como o dNBR.</translation>
  </message>
  <message>
   <source>More burn evidence</source>
   <translation>Mais evidências de queima</translation>
  </message>
  <message>
   <source>Such as the other months of a season. Each file speaks for its own ground and days.</source>
   <translation>Como os outros meses de uma temporada. Cada arquivo vale para o seu próprio terreno e os seus dias.</translation>
  </message>
  <message>
   <source>Date field of the evidence</source>
   <translation>Campo de data da evidência</translation>
  </message>
  <message>
   <source>Each feature then confirms only the points of its own period. It is found by itself in AQ30m, AQ1km, MTBS, NIFC and EFFIS.</source>
   <translation>Cada feição então confirma apenas os focos do seu período. É encontrado sozinho no AQ30m, AQ1km, MTBS, NIFC e EFFIS.</translation>
  </message>
  <message>
   <source>Those dates are</source>
   <translation>Essas datas são</translation>
  </message>
  <message>
   <source>An image looks back over the window. A burn date matches within the tolerance, and a month matches its days.</source>
   <translation>Uma imagem cobre a janela anterior a ela. Uma data de queima vale dentro da tolerância, e um mês vale para seus dias.</translation>
  </message>
  <message>
   <source>Image dates</source>
   <translation>Datas de imagem</translation>
  </message>
  <message>
   <source>Burn dates</source>
   <translation>Datas de queima</translation>
  </message>
  <message>
   <source>Months</source>
   <translation>Meses</translation>
  </message>
  <message>
   <source>Tolerance of burn dates (days)</source>
   <translation>Tolerância das datas de queima (dias)</translation>
  </message>
  <message>
   <source>Either side of the burn date.</source>
   <translation>Antes e depois da data de queima.</translation>
  </message>
  <message>
   <source>An evidence raster holds</source>
   <translation>Um raster de evidência contém</translation>
  </message>
  <message>
   <source>In a mask or in burn dates, values above 0 are burned, 0 is unburned, and negative values are unobserved.</source>
   <translation>Em máscaras e datas de queima, valores acima de 0 são queimados, 0 é não queimado, e os negativos são não observados.</translation>
  </message>
  <message>
   <source>Tell from its values</source>
   <translation>Deduzir dos valores</translation>
  </message>
  <message>
   <source>A burned mask</source>
   <translation>Uma máscara de área queimada</translation>
  </message>
  <message>
   <source>An index</source>
   <translation>Um índice</translation>
  </message>
  <message>
   <source>Burn dates as days of the year</source>
   <translation>Datas de queima como dias do ano</translation>
  </message>
  <message>
   <source>Months of burning, from 1 to 12</source>
   <translation>Meses da queima, de 1 a 12</translation>
  </message>
  <message>
   <source>Threshold of the index</source>
   <translation>Limiar do índice</translation>
  </message>
  <message>
   <source>Pixels at or above it are burned, such as 0.1 for dNBR.</source>
   <translation>Os pixels com esse valor ou mais são queimados, por exemplo 0,1 para o dNBR.</translation>
  </message>
  <message>
   <source>Year of an evidence raster</source>
   <translation>Ano de um raster de evidência</translation>
  </message>
  <message>
   <source>If not set, from the file's name, or else from the points.</source>
   <translation>Se não definido, vem do nome do arquivo, ou então dos pontos.</translation>
  </message>
  <message>
   <source>Band of the evidence raster</source>
   <translation>Banda do raster de evidência</translation>
  </message>
  <message>
   <source>For the random points that give the chance rate.</source>
   <translation>Para os pontos aleatórios que dão a taxa ao acaso.</translation>
  </message>
  <message>
   <source>Verified points</source>
   <translation>Pontos verificados</translation>
  </message>
  <message>
   <source>Every point, with “dist_m” and “ring”. Both are empty past the largest radius, and where “left_out” gives a reason.</source>
   <translation>Todos os pontos, com “dist_m” e “ring”. Ambos ficam vazios além do maior raio, e onde “left_out” dá um motivo.</translation>
  </message>
  <message>
   <source>Scars that no point detected</source>
   <translation>Cicatrizes que nenhum ponto detectou</translation>
  </message>
  <message>
   <source>Those with no fire point within the largest radius.</source>
   <translation>As que não têm ponto de queimada dentro do maior raio.</translation>
  </message>
  <message>
   <source>Chance rate within the largest radius</source>
   <translation>Taxa ao acaso dentro do maior raio</translation>
  </message>
  <message>
   <source>Share of scars missed</source>
   <translation>Fração de cicatrizes omitidas</translation>
  </message>
  <message>
   <source>QGIS has lost the definition of a layer's CRS. Assign that CRS to it again.</source>
   <translation>O QGIS perdeu a definição do SRC de uma camada. Atribua-lhe esse SRC de novo.</translation>
  </message>
  <message>
   <source>“{name}” has over {most} distinct values, so they cannot be classes. Reclassify it first.</source>
   <translation>“{name}” tem mais de {most} valores distintos, que não podem ser classes. Reclassifique antes.</translation>
  </message>
  <message>
   <source>The name “{name}” belongs to several classes of the map ({codes}). Use their codes instead.</source>
   <translation>O nome “{name}” pertence a várias classes do mapa ({codes}). Use os códigos delas.</translation>
  </message>
  <message>
   <source>The map's CRS is not of the Earth, so its areas cannot be measured.</source>
   <translation>O SRC do mapa não é da Terra, por isso suas áreas não podem ser medidas.</translation>
  </message>
  <message>
   <source>“{name}” and “{other}” have no pixels in common. Check their CRSs.</source>
   <translation>“{name}” e “{other}” não têm pixels em comum. Verifique os SRCs.</translation>
  </message>
  <message>
   <source>The polygons of “{name}” are too thin for their extent to be crossed with another map. Run each part of it by itself, or rasterize it with small pixels.</source>
   <translation>Os polígonos de “{name}” são finos demais, para a sua extensão, para serem cruzados com outro mapa. Execute cada parte em separado, ou rasterize-o com pixels pequenos.</translation>
  </message>
  <message>
   <source>“{name}” has no pixels with a class in the area studied.</source>
   <translation>“{name}” não tem pixels com classe na área de estudo.</translation>
  </message>
  <message>
   <source>The result hangs on whether {value} in “{name}” is a value or stands for no data. Set {parameter} to {value} to leave it out, or to “none” to count every value.</source>
   <translation>O resultado depende de {value} em “{name}” ser um valor ou indicar ausência de dados. Defina {parameter} como {value} para excluí-lo, ou como “none” para contar todos os valores.</translation>
  </message>
  <message>
   <source>“{name}” misses the map, and one of the two has no CRS. Assign it.</source>
   <translation>“{name}” não toca o mapa, e um dos dois não tem SRC. Atribua-o.</translation>
  </message>
  <message>
   <source>Rasters are written as GeoTIFF. End “{name}” with .tif.</source>
   <translation>Os rasters são gravados em GeoTIFF. Termine “{name}” com .tif.</translation>
  </message>
  <message>
   <source>“{name}” holds shares from 0 to 1, and also {value}. Declare that value as nodata.</source>
   <translation>“{name}” contém frações de 0 a 1, e também {value}. Declare esse valor como sem dados.</translation>
  </message>
  <message>
   <source>“{name}” is empty.</source>
   <translation>“{name}” não tem dados.</translation>
  </message>
  <message>
   <source>“{name}” is a web or virtual layer, whose pixels cannot be counted. Export it to a GeoTIFF first.</source>
   <translation>“{name}” é uma camada web ou virtual, cujos pixels não podem ser contados. Exporte-a antes para GeoTIFF.</translation>
  </message>
  <message>
   <source>“{name}” has no band {band}.</source>
   <translation>“{name}” não tem a banda {band}.</translation>
  </message>
  <message>
   <source>“{name}” is placed by control points only. Warp it first.</source>
   <translation>“{name}” está posicionado apenas por pontos de controle. Reprojete-o antes.</translation>
  </message>
  <message>
   <source>Only one of the two maps has a CRS, so they cannot be laid over each other.</source>
   <translation>Só um dos dois mapas tem SRC, por isso eles não podem ser sobrepostos.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read, and may be damaged or incomplete: {cause}</source>
   <translation>Não é possível ler “{name}”, que pode estar danificado ou incompleto: {cause}</translation>
  </message>
  <message>
   <source>“{name}” holds values such as {value}, which are not class codes. Reclassify a continuous raster first, or declare the value as nodata.</source>
   <translation>“{name}” contém valores como {value}, que não são códigos de classe. Reclassifique antes um raster contínuo, ou declare o valor como sem dados.</translation>
  </message>
  <message>
   <source>it is a folder</source>
   <translation>é uma pasta</translation>
  </message>
  <message>
   <source>it is read-only, or locked by another program</source>
   <translation>é somente leitura, ou está bloqueado por outro programa</translation>
  </message>
  <message>
   <source>it would replace “{other}”</source>
   <translation>substituiria “{other}”</translation>
  </message>
  <message>
   <source>it would have no CRS. Choose a GeoPackage.</source>
   <translation>ficaria sem SRC. Escolha um GeoPackage.</translation>
  </message>
  <message>
   <source>the positions</source>
   <translation>as posições</translation>
  </message>
  <message>
   <source>not all rows were stored. The disk may be full, or the format unable to hold them.</source>
   <translation>nem todas as linhas foram gravadas. O disco pode estar cheio, ou o formato pode não comportá-las.</translation>
  </message>
  <message>
   <source>“{name}” cannot be written: {cause}</source>
   <translation>Não é possível gravar “{name}”: {cause}</translation>
  </message>
  <message>
   <source>it is open in QGIS or in another program, or you may not write there. Close it, or choose another output.</source>
   <translation>está aberto no QGIS ou em outro programa, ou você não pode gravar ali. Feche-o ou escolha outra saída.</translation>
  </message>
  <message>
   <source>{cause}. The disk may be full, or the file locked.</source>
   <translation>{cause}. O disco pode estar cheio, ou o arquivo bloqueado.</translation>
  </message>
  <message>
   <source>a plain table needs a format such as CSV or GeoPackage</source>
   <translation>uma tabela sem geometria precisa de um formato como CSV ou GeoPackage</translation>
  </message>
  <message>
   <source>“{column}” holds letters that {encoding} lacks</source>
   <translation>“{column}” contém letras que não existem em {encoding}</translation>
  </message>
  <message>
   <source>its format would alter “{column}”. Choose a GeoPackage.</source>
   <translation>o formato alteraria “{column}”. Escolha um GeoPackage.</translation>
  </message>
  <message>
   <source>its ending is not one of {formats}</source>
   <translation>a extensão não é uma destas: {formats}</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a date. Write dates as 2022-04-13.</source>
   <translation>“{value}”, em {where}, não é uma data. Escreva as datas como 2022-04-13.</translation>
  </message>
  <message>
   <source>The dates in {where}, such as “{value}”, could start with the day or with the month. Set the order of day and month, or write them as 2022-04-13.</source>
   <translation>As datas em {where}, como “{value}”, podem começar pelo dia ou pelo mês. Defina a ordem de dia e mês, ou escreva-as como 2022-04-13.</translation>
  </message>
  <message>
   <source>“{name}” holds several tables with the same columns: {tables}. Add the one that you mean as a layer, or give its path as {path}</source>
   <translation>“{name}” contém várias tabelas com as mesmas colunas: {tables}. Adicione como camada a que deseja, ou informe o caminho como {path}</translation>
  </message>
  <message>
   <source>A row of “{name}” has more cells than there are column names: {row}. Put quotes around cells that hold the separator.</source>
   <translation>Uma linha de “{name}” tem mais células que nomes de colunas: {row}. Ponha entre aspas as células que contêm o separador.</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a whole number of 0 or more.</source>
   <translation>“{value}”, em {where}, não é um número inteiro maior ou igual a 0.</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a number of 0 or more.</source>
   <translation>“{value}”, em {where}, não é um número maior ou igual a 0.</translation>
  </message>
  <message>
   <source>“{value}” in {where} could have decimals or a thousands separator. Write the numbers without thousands separators, or with another number of decimals.</source>
   <translation>“{value}”, em {where}, pode ter casas decimais ou separador de milhar. Escreva os números sem separador de milhar, ou com outro número de casas decimais.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read as a table: {cause}</source>
   <translation>Não é possível ler “{name}” como tabela: {cause}</translation>
  </message>
  <message>
   <source>“{name}” has {rows} rows, and the limit is {most}. Split it.</source>
   <translation>“{name}” tem {rows} linhas, e o limite é {most}. Divida os dados.</translation>
  </message>
  <message>
   <source>“{name}” must be a polygon layer.</source>
   <translation>“{name}” deve ser uma camada de polígonos.</translation>
  </message>
  <message>
   <source>“{name}” needs a column named “{column}”, or one chosen by {parameters}. Its columns are: {columns}.</source>
   <translation>“{name}” precisa de uma coluna chamada “{column}”, ou de uma escolhida com {parameters}. Suas colunas são: {columns}.</translation>
  </message>
  <message>
   <source>“{name}” needs a column named “{column}”. Its columns are: {columns}.</source>
   <translation>“{name}” precisa de uma coluna chamada “{column}”. Suas colunas são: {columns}.</translation>
  </message>
  <message>
   <source>Letters in {where} could not be read. Set the layer's encoding under Properties, Source, or save the file as UTF-8.</source>
   <translation>Há letras ilegíveis em {where}. Defina a codificação da camada em Propriedades, Fonte, ou salve o arquivo como UTF-8.</translation>
  </message>
  <message>
   <source>the column “{column}” of “{name}”</source>
   <translation>“{name}” (coluna “{column}”)</translation>
  </message>
  <message>
   <source>“{name}” has its own geometry. Leave the coordinate fields unset.</source>
   <translation>“{name}” tem geometria própria. Deixe os campos de coordenadas em branco.</translation>
  </message>
  <message>
   <source>Choose both coordinate columns of “{name}”, or neither.</source>
   <translation>Escolha as duas colunas de coordenadas de “{name}”, ou nenhuma.</translation>
  </message>
  <message>
   <source>“{name}” must hold a single point in each feature.</source>
   <translation>“{name}” deve conter um único ponto em cada feição.</translation>
  </message>
  <message>
   <source>The layers in “{name}” differ in kind or in CRS. Give one of them.</source>
   <translation>As camadas de “{name}” diferem no tipo ou no SRC. Informe uma delas.</translation>
  </message>
  <message>
   <source>“{name}” is not UTF-8 text. Save it again as “CSV UTF-8”.</source>
   <translation>“{name}” não é texto UTF-8. Salve-o de novo como “CSV UTF-8”.</translation>
  </message>
  <message>
   <source>“{name}” cannot be read as a table, perhaps because a quote is never closed: {cause}</source>
   <translation>“{name}” não pode ser lido como tabela, talvez porque há aspas que não se fecham: {cause}</translation>
  </message>
  <message>
   <source>A quote in “{name}” is never closed, and hides the rows after it. Close or remove the one before: {text}</source>
   <translation>Há aspas em “{name}” que não se fecham, e ocultam as linhas seguintes. Feche ou remova as que vêm antes de: {text}</translation>
  </message>
  <message>
   <source>English</source>
   <translation>Português (Brasil)</translation>
  </message>
  <message>
   <source>n/a</source>
   <translation>n/d</translation>
  </message>
  <message>
   <source>{number}%</source>
   <translation>{number}%</translation>
  </message>
  <message>
   <source>, </source>
   <translation>; </translation>
  </message>
  <message>
   <source>“{name}” is being edited. Save or discard the edits, and turn editing off.</source>
   <translation>“{name}” está em edição. Salve ou descarte as alterações e desative a edição.</translation>
  </message>
  <message>
   <source>Labelling would write over these fields of “{name}”: {columns}. Rename them first.</source>
   <translation>A rotulagem sobrescreveria estes campos de “{name}”: {columns}. Renomeie-os antes.</translation>
  </message>
  <message>
   <source>Point {number}</source>
   <translation>Ponto {number}</translation>
  </message>
  <message>
   <source>The interpreter could not tell</source>
   <translation>O intérprete não soube dizer</translation>
  </message>
  <message>
   <source>Seen {time} UTC</source>
   <translation>Detectado em {time} UTC</translation>
  </message>
  <message>
   <source>Votes: {votes}</source>
   <translation>Votos: {votes}</translation>
  </message>
  <message>
   <source>Map: {name}</source>
   <translation>Mapa: {name}</translation>
  </message>
  <message>
   <source>Enter gives the year of the chip</source>
   <translation>Enter informa o ano do recorte</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>Classe</translation>
  </message>
  <message>
   <source>{question}: {answer}</source>
   <translation>{question}: {answer}</translation>
  </message>
  <message>
   <source>Add the classes first, under “Set up”.</source>
   <translation>Adicione as classes primeiro, em “Configurar”.</translation>
  </message>
  <message>
   <source>Labels will go to a new field, “{field}”. To go on with “{other}” instead, press Stop and choose it.</source>
   <translation>Os rótulos irão para um campo novo, “{field}”. Para continuar em “{other}”, clique em Parar e escolha-o.</translation>
  </message>
  <message>
   <source>For chips and a time series, gather imagery under “Set up”.</source>
   <translation>Para ter recortes e série temporal, reúna imagens em “Configurar”.</translation>
  </message>
  <message>
   <source>Every point is labelled. Press Report.</source>
   <translation>Todos os pontos estão rotulados. Clique em Relatório.</translation>
  </message>
  <message>
   <source>No more points pass this filter.</source>
   <translation>Nenhum outro ponto passa por este filtro.</translation>
  </message>
  <message>
   <source>No point is disputed, or flagged by a report's layer in the project.</source>
   <translation>Nenhum ponto está divergente, nem sinalizado pela camada de um relatório no projeto.</translation>
  </message>
  <message>
   <source>The second look changed {first} of {doubted} points in doubt, and {second} of {agreed} that had agreed.</source>
   <translation>A segunda análise mudou {first} de {doubted} pontos duvidosos, e {second} de {agreed} que tinham concordado.</translation>
  </message>
  <message>
   <source>Other points that agreed may be as wrong, so correcting only these flatters the map.</source>
   <translation>Outros pontos que concordaram podem estar igualmente errados, e corrigir só estes favorece o mapa.</translation>
  </message>
  <message>
   <source>Label a sample</source>
   <translation>Rotular uma amostra</translation>
  </message>
  <message>
   <source>Choose a point layer and press Start.</source>
   <translation>Escolha uma camada de pontos e clique em Iniciar.</translation>
  </message>
  <message>
   <source>Labels are written to disk at once, so the layer must first be saved as a GeoPackage.</source>
   <translation>Os rótulos são gravados em disco na hora, por isso a camada deve antes ser salva como GeoPackage.</translation>
  </message>
  <message>
   <source>{problem} The note was: {note}</source>
   <translation>{problem} A nota era: {note}</translation>
  </message>
  <message>
   <source>Save the sample before labelling</source>
   <translation>Salvar a amostra antes de rotular</translation>
  </message>
  <message>
   <source>Each answer goes to its own field. For a class or a share, give the date or the year that it is about, and the chips will go there. For a year, give the first and the last. For a choice, list the answers, parted by commas.</source>
   <translation>Cada resposta vai para o seu próprio campo. Para uma classe ou fração, informe a data ou o ano a que se refere, e os recortes irão até lá. Para um ano, informe o primeiro e o último. Para uma escolha, liste as respostas, separadas por vírgulas.</translation>
  </message>
  <message>
   <source>Questions</source>
   <translation>Perguntas</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>Tipo</translation>
  </message>
  <message>
   <source>Question</source>
   <translation>Pergunta</translation>
  </message>
  <message>
   <source>Field</source>
   <translation>Campo</translation>
  </message>
  <message>
   <source>Date, years or choices</source>
   <translation>Data, anos ou opções</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Adicionar</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Remover</translation>
  </message>
  <message>
   <source>No change</source>
   <translation>Sem mudança</translation>
  </message>
  <message>
   <source>Farming</source>
   <translation>Agropecuária</translation>
  </message>
  <message>
   <source>Logging</source>
   <translation>Extração de madeira</translation>
  </message>
  <message>
   <source>Mining</source>
   <translation>Mineração</translation>
  </message>
  <message>
   <source>Fire</source>
   <translation>Fogo</translation>
  </message>
  <message>
   <source>Other</source>
   <translation>Outro</translation>
  </message>
  <message>
   <source>Tree cover</source>
   <translation>Cobertura arbórea</translation>
  </message>
  <message>
   <source>Year of change</source>
   <translation>Ano da mudança</translation>
  </message>
  <message>
   <source>Driver</source>
   <translation>Causa</translation>
  </message>
  <message>
   <source>Give the first and last year of “{field}”, as in 2015 - 2024.</source>
   <translation>Informe o primeiro e o último ano de “{field}”, como em 2015 - 2024.</translation>
  </message>
  <message>
   <source>List the answers of “{field}”, parted by commas.</source>
   <translation>Liste as respostas de “{field}”, separadas por vírgulas.</translation>
  </message>
  <message>
   <source>Share of cover</source>
   <translation>Fração de cobertura</translation>
  </message>
  <message>
   <source>Year</source>
   <translation>Ano</translation>
  </message>
  <message>
   <source>Choice</source>
   <translation>Escolha</translation>
  </message>
  <message>
   <source>The band to plot (B)</source>
   <translation>A banda do gráfico (B)</translation>
  </message>
  <message>
   <source>Cloudy (M)</source>
   <translation>Nubladas (M)</translation>
  </message>
  <message>
   <source>Also show the dates on which the point is masked</source>
   <translation>Mostrar também as datas em que o ponto está mascarado</translation>
  </message>
  <message>
   <source>Imagery · ↑ ↓ change the date · V keeps one to compare</source>
   <translation>Imagens · ↑ ↓ mudam a data · V fixa uma para comparar</translation>
  </message>
  <message numerus="yes">
   <source>{date}, {count} days before</source>
   <translation>
    <numerusform>{date}, {count} dia antes</numerusform>
    <numerusform>{date}, {count} dias antes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{date}, {count} days after</source>
   <translation>
    <numerusform>{date}, {count} dia depois</numerusform>
    <numerusform>{date}, {count} dias depois</numerusform>
   </translation>
  </message>
  <message>
   <source>{date}, the day of the fire</source>
   <translation>{date}, o dia da queimada</translation>
  </message>
  <message>
   <source>No imagery was gathered for this point.</source>
   <translation>Nenhuma imagem foi reunida para este ponto.</translation>
  </message>
  <message>
   <source>masked</source>
   <translation>mascarado</translation>
  </message>
  <message>
   <source>No clear image after the fire</source>
   <translation>Nenhuma imagem limpa após a queimada</translation>
  </message>
  <message>
   <source>Add a class…</source>
   <translation>Adicionar classe…</translation>
  </message>
  <message>
   <source>Name the classes…</source>
   <translation>Nomear as classes…</translation>
  </message>
  <message>
   <source>Add the classes of “{name}”</source>
   <translation>Adicionar as classes de “{name}”</translation>
  </message>
  <message>
   <source>Questions…</source>
   <translation>Perguntas…</translation>
  </message>
  <message>
   <source>Gather imagery…</source>
   <translation>Reunir imagens…</translation>
  </message>
  <message>
   <source>Open gathered imagery…</source>
   <translation>Abrir imagens reunidas…</translation>
  </message>
  <message>
   <source>Accuracy of the map</source>
   <translation>Exatidão do mapa</translation>
  </message>
  <message>
   <source>Areas at each date, and their change</source>
   <translation>Áreas em cada data, e a sua mudança</translation>
  </message>
  <message>
   <source>Areas: {question}</source>
   <translation>Áreas: {question}</translation>
  </message>
  <message>
   <source>Add a class</source>
   <translation>Adicionar classe</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nome</translation>
  </message>
  <message>
   <source>Name the classes</source>
   <translation>Nomear as classes</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Iniciar</translation>
  </message>
  <message>
   <source>Go to id (/)</source>
   <translation>Ir ao id (/)</translation>
  </message>
  <message>
   <source>All points</source>
   <translation>Todos os pontos</translation>
  </message>
  <message>
   <source>Unlabelled</source>
   <translation>Sem rótulo</translation>
  </message>
  <message>
   <source>Low confidence</source>
   <translation>Confiança baixa</translation>
  </message>
  <message>
   <source>Second look</source>
   <translation>Segunda análise</translation>
  </message>
  <message>
   <source>High</source>
   <translation>Alta</translation>
  </message>
  <message>
   <source>Medium</source>
   <translation>Média</translation>
  </message>
  <message>
   <source>Low</source>
   <translation>Baixa</translation>
  </message>
  <message>
   <source>The only field of the layer's own that labelling changes.</source>
   <translation>O único campo da própria camada que a rotulagem altera.</translation>
  </message>
  <message>
   <source>Note (N)</source>
   <translation>Nota (N)</translation>
  </message>
  <message>
   <source>Blind: hide the map's class</source>
   <translation>Às cegas: ocultar a classe do mapa</translation>
  </message>
  <message>
   <source>Back (←)</source>
   <translation>Voltar (←)</translation>
  </message>
  <message>
   <source>Skip (→)</source>
   <translation>Pular (→)</translation>
  </message>
  <message>
   <source>Undo (Z)</source>
   <translation>Desfazer (Z)</translation>
  </message>
  <message>
   <source>Cannot tell (X)</source>
   <translation>Não sei dizer (X)</translation>
  </message>
  <message>
   <source>Set up</source>
   <translation>Configurar</translation>
  </message>
  <message>
   <source>Open in</source>
   <translation>Abrir em</translation>
  </message>
  <message>
   <source>Report…</source>
   <translation>Relatório…</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Parar</translation>
  </message>
  <message>
   <source>Confidence (C)</source>
   <translation>Confiança (C)</translation>
  </message>
  <message>
   <source>Interpreter</source>
   <translation>Intérprete</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>Mostrar</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>Escala</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>Vistas</translation>
  </message>
  <message>
   <source>it cannot hold what was typed. Shorten that, or save the layer as a GeoPackage.</source>
   <translation>não comporta o que foi digitado. Encurte o texto ou salve a camada como GeoPackage.</translation>
  </message>
  <message>
   <source>This point is no longer in the layer. Skip it, or stop and start again.</source>
   <translation>Este ponto não está mais na camada. Pule-o, ou pare e inicie de novo.</translation>
  </message>
  <message>
   <source>“{name}” could be taken for another class. Choose another name.</source>
   <translation>“{name}” poderia ser confundido com outra classe. Escolha outro nome.</translation>
  </message>
  <message>
   <source>A form needs at least one question.</source>
   <translation>Um formulário precisa de ao menos uma pergunta.</translation>
  </message>
  <message>
   <source>“{field}” cannot name a question's field. Give each its own name, of up to 10 letters and digits, starting with a letter.</source>
   <translation>“{field}” não pode nomear o campo de uma pergunta. Dê a cada um o seu próprio nome, de até 10 letras e dígitos, começando por uma letra.</translation>
  </message>
  <message>
   <source>The layer already uses the field “{field}”. Choose another name.</source>
   <translation>A camada já usa o campo “{field}”. Escolha outro nome.</translation>
  </message>
  <message>
   <source>Clear the layer's filter first, so that every point gets the change.</source>
   <translation>Remova antes o filtro da camada, para que todos os pontos recebam a mudança.</translation>
  </message>
  <message>
   <source>No point has the id “{id}”.</source>
   <translation>Nenhum ponto tem o id “{id}”.</translation>
  </message>
  <message>
   <source>This point is not part of the second look. Show all points to change it.</source>
   <translation>Este ponto não faz parte da segunda análise. Mostre todos os pontos para alterá-lo.</translation>
  </message>
  <message>
   <source>{year} is not among this question's years.</source>
   <translation>{year} não está entre os anos desta pergunta.</translation>
  </message>
  <message>
   <source>{done} of {total} labelled</source>
   <translation>{done} de {total} rotulados</translation>
  </message>
  <message>
   <source>This point has no position. Skip it.</source>
   <translation>Este ponto não tem posição. Pule-o.</translation>
  </message>
  <message>
   <source>Choose layers</source>
   <translation>Escolher camadas</translation>
  </message>
  <message>
   <source>MapProof views</source>
   <translation>Vistas do MapProof</translation>
  </message>
  <message>
   <source>Example models</source>
   <translation>Modelos de exemplo</translation>
  </message>
  <message>
   <source>Points with no imagery: {count}. {reason}.</source>
   <translation>Pontos sem imagens: {count}. {reason}.</translation>
  </message>
  <message>
   <source>Scenes that could not be read: {count}. Run again to try those alone: {scenes}.</source>
   <translation>Cenas que não puderam ser lidas: {count}. Execute de novo para tentar só essas: {scenes}.</translation>
  </message>
  <message>
   <source>Nothing was found. Check the dates, the sample's CRS, and the rasters or the collection.</source>
   <translation>Nada foi encontrado. Verifique as datas, o SRC da amostra, e os rasters ou a coleção.</translation>
  </message>
  <message>
   <source>Scenes kept from an earlier run: {count}.</source>
   <translation>Cenas aproveitadas de uma execução anterior: {count}.</translation>
  </message>
  <message>
   <source>Points with imagery: {count}. Dates: {dates}, from {first} to {last}. Bands: {bands}.</source>
   <translation>Pontos com imagens: {count}. Datas: {dates}, de {first} a {last}. Bandas: {bands}.</translation>
  </message>
  <message>
   <source>Coordinates are in {crs}.</source>
   <translation>As coordenadas estão em {crs}.</translation>
  </message>
  <message>
   <source>Only {count} of the points are drawn.</source>
   <translation>Só {count} dos pontos estão desenhados.</translation>
  </message>
  <message>
   <source>Study area</source>
   <translation>Área de estudo</translation>
  </message>
  <message>
   <source>north</source>
   <translation>norte</translation>
  </message>
  <message>
   <source>{distance} km</source>
   <translation>{distance} km</translation>
  </message>
  <message>
   <source>{distance} m</source>
   <translation>{distance} m</translation>
  </message>
  <message>
   <source>SE</source>
   <translation>EP</translation>
  </message>
  <message>
   <source>Reference</source>
   <translation>Referência</translation>
  </message>
  <message>
   <source>Worked steps</source>
   <translation>Cálculo passo a passo</translation>
  </message>
  <message>
   <source>Map and reference agree</source>
   <translation>Mapa e referência concordam</translation>
  </message>
  <message>
   <source>They disagree</source>
   <translation>Discordam</translation>
  </message>
  <message>
   <source>The reference is “{name}”.</source>
   <translation>A referência é “{name}”.</translation>
  </message>
  <message>
   <source>Design and counts</source>
   <translation>Plano amostral e contagens</translation>
  </message>
  <message>
   <source>Error matrix</source>
   <translation>Matriz de erros</translation>
  </message>
  <message>
   <source>Counts. On the diagonal, map and reference agree.</source>
   <translation>Contagens. Na diagonal, mapa e referência concordam.</translation>
  </message>
  <message>
   <source>The accuracies and kappa are weighted by area, unless they say “by count”.</source>
   <translation>As exatidões e o kappa são ponderados pela área, salvo onde se diz “por contagem”.</translation>
  </message>
  <message>
   <source>The same in percent of the area. The weighted figures come from this matrix.</source>
   <translation>O mesmo em porcentagem da área. Os valores ponderados vêm desta matriz.</translation>
  </message>
  <message>
   <source>User's accuracy</source>
   <translation>Exatidão do usuário</translation>
  </message>
  <message>
   <source>Producer's accuracy</source>
   <translation>Exatidão do produtor</translation>
  </message>
  <message>
   <source>Commission</source>
   <translation>Comissão</translation>
  </message>
  <message>
   <source>Omission</source>
   <translation>Omissão</translation>
  </message>
  <message>
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <source>IoU</source>
   <translation>IoU</translation>
  </message>
  <message>
   <source>Accuracy by class</source>
   <translation>Exatidão por classe</translation>
  </message>
  <message>
   <source>User's accuracy is how much of what the map calls a class really is that class; the rest is commission. Producer's accuracy is how much of the real class the map found; the rest is omission.</source>
   <translation>A exatidão do usuário é quanto daquilo que o mapa chama de uma classe realmente é dessa classe; o resto é comissão. A exatidão do produtor é quanto da classe real o mapa encontrou; o resto é omissão.</translation>
  </message>
  <message>
   <source>Conditional kappa</source>
   <translation>Kappa condicional</translation>
  </message>
  <message>
   <source>Lines are {level} intervals.</source>
   <translation>As linhas são intervalos de {level}.</translation>
  </message>
  <message>
   <source>Estimate</source>
   <translation>Estimativa</translation>
  </message>
  <message>
   <source>By count</source>
   <translation>Por contagem</translation>
  </message>
  <message>
   <source>The conventional margins that journals ask for. For rare classes they are too narrow, so trust the intervals above.</source>
   <translation>As margens convencionais que os periódicos pedem. Para classes raras elas são estreitas demais, por isso confie nos intervalos acima.</translation>
  </message>
  <message>
   <source>Accuracy of calling everything the largest class</source>
   <translation>Exatidão de atribuir tudo à maior classe</translation>
  </message>
  <message>
   <source>Allocation by exchange between pairs of classes</source>
   <translation>Alocação por troca entre pares de classes</translation>
  </message>
  <message>
   <source>Allocation by shift among more classes</source>
   <translation>Alocação por deslocamento entre mais classes</translation>
  </message>
  <message>
   <source>Weighted kappa, linear</source>
   <translation>Kappa ponderado, linear</translation>
  </message>
  <message>
   <source>Weighted kappa, quadratic</source>
   <translation>Kappa ponderado, quadrático</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>Índice</translation>
  </message>
  <message>
   <source>Design-weighted</source>
   <translation>Ponderado pelo plano</translation>
  </message>
  <message>
   <source>Overall figures</source>
   <translation>Índices globais</translation>
  </message>
  <message>
   <source>The count-based figures are those that textbooks and ArcGIS print. They give every count the same weight although some stand for more ground than others, so quote the design-weighted ones.</source>
   <translation>Os valores por contagem são os que os livros e o ArcGIS apresentam. Eles dão o mesmo peso a todas as contagens, embora algumas representem mais terreno que outras, por isso cite os ponderados pelo plano amostral.</translation>
  </message>
  <message>
   <source>Quantity disagreement is error in how much of each class the map has. Allocation disagreement is error in where it puts them.</source>
   <translation>A discordância de quantidade é o erro em quanto o mapa tem de cada classe. A discordância de alocação é o erro em onde ele as coloca.</translation>
  </message>
  <message>
   <source>On the customary scale of Landis and Koch (1977), a kappa of {kappa} is “{grade}”.</source>
   <translation>Na escala usual de Landis e Koch (1977), um kappa de {kappa} é “{grade}”.</translation>
  </message>
  <message>
   <source>Its variance is {variance}, and the test against chance gives Z = {z} ({p}).</source>
   <translation>Sua variância é {variance}, e o teste contra o acaso dá Z = {z} ({p}).</translation>
  </message>
  <message>
   <source>The textbook formula on the counts gives a variance of {variance} and Z = {z}.</source>
   <translation>A fórmula clássica sobre as contagens dá variância de {variance} e Z = {z}.</translation>
  </message>
  <message>
   <source>Kappa is widely reported, but its critics note that the scale is arbitrary, that nobody maps at random, and that it adds little to overall accuracy (Pontius and Millones 2011).</source>
   <translation>O kappa é muito usado, mas seus críticos observam que a escala é arbitrária, que ninguém mapeia ao acaso e que ele pouco acrescenta à exatidão global (Pontius e Millones 2011).</translation>
  </message>
  <message numerus="yes">
   <source>“{reference}” was mapped as “{mapped}” at {count} points, which is {part} of all errors.</source>
   <translation>
    <numerusform>“{reference}” foi mapeada como “{mapped}” em {count} ponto, o que é {part} de todos os erros.</numerusform>
    <numerusform>“{reference}” foi mapeada como “{mapped}” em {count} pontos, o que é {part} de todos os erros.</numerusform>
   </translation>
  </message>
  <message>
   <source>“{reference}” was mapped as “{mapped}” on {share} of the area, which is {part} of all errors (count: {count}).</source>
   <translation>“{reference}” foi mapeada como “{mapped}” em {share} da área, o que representa {part} de todos os erros (contagem: {count}).</translation>
  </message>
  <message>
   <source>Main confusions</source>
   <translation>Principais confusões</translation>
  </message>
  <message>
   <source>Map and reference agree everywhere that they were compared.</source>
   <translation>Mapa e referência concordam em todos os lugares comparados.</translation>
  </message>
  <message>
   <source>Relative uncertainty</source>
   <translation>Incerteza relativa</translation>
  </message>
  <message>
   <source>Mapped</source>
   <translation>Mapeada</translation>
  </message>
  <message>
   <source>In hectares.</source>
   <translation>Em hectares.</translation>
  </message>
  <message>
   <source>In percent of the area.</source>
   <translation>Em porcentagem da área.</translation>
  </message>
  <message>
   <source>Area on the map and in the reference</source>
   <translation>Área no mapa e na referência</translation>
  </message>
  <message>
   <source>Adjusted</source>
   <translation>Ajustada</translation>
  </message>
  <message>
   <source>Mapped and adjusted area</source>
   <translation>Área mapeada e área ajustada</translation>
  </message>
  <message>
   <source>The adjusted area corrects the map for the errors that the sample found. It is the figure to report.</source>
   <translation>A área ajustada corrige o mapa pelos erros que a amostra encontrou. É o valor a relatar.</translation>
  </message>
  <message>
   <source>Relative uncertainty is the longer side of the interval as a share of the adjusted area, with both sides under it. Under the conventional margin is the conventional relative uncertainty.</source>
   <translation>A incerteza relativa é o lado mais longo do intervalo como fração da área ajustada, com os dois lados abaixo dela. Abaixo da margem convencional está a incerteza relativa convencional.</translation>
  </message>
  <message>
   <source>Overall accuracy (%)</source>
   <translation>Exatidão global (%)</translation>
  </message>
  <message>
   <source>How far the missing labels could move this</source>
   <translation>Quanto os rótulos ausentes poderiam mudar isto</translation>
  </message>
  <message>
   <source>The estimates take the points with no usable label to be like the rest of their strata. These are the extremes if they are not.</source>
   <translation>As estimativas supõem que os pontos sem rótulo utilizável são como os demais de seus estratos. Estes são os extremos, caso não sejam.</translation>
  </message>
  <message>
   <source>Areas are in hectares.</source>
   <translation>As áreas estão em hectares.</translation>
  </message>
  <message>
   <source>Extremes</source>
   <translation>Extremos</translation>
  </message>
  <message>
   <source>With sampling error</source>
   <translation>Com o erro amostral</translation>
  </message>
  <message>
   <source>Results by region</source>
   <translation>Resultados por região</translation>
  </message>
  <message>
   <source>Each point keeps the weight that the design gave it, so the regions' areas add up to the whole.</source>
   <translation>Cada ponto mantém o peso que o plano amostral lhe deu, por isso as áreas das regiões somam o total.</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>Fração</translation>
  </message>
  <message>
   <source>Mapped area (ha)</source>
   <translation>Área mapeada (ha)</translation>
  </message>
  <message>
   <source>Adjusted area (ha)</source>
   <translation>Área ajustada (ha)</translation>
  </message>
  <message>
   <source>Overall accuracy is {accuracy}. Points: {count}.</source>
   <translation>A exatidão global é de {accuracy}. Pontos: {count}.</translation>
  </message>
  <message>
   <source>Dice</source>
   <translation>Dice</translation>
  </message>
  <message>
   <source>Relative bias</source>
   <translation>Viés relativo</translation>
  </message>
  <message>
   <source>Overall accuracy, by count</source>
   <translation>Exatidão global, por contagem</translation>
  </message>
  <message>
   <source>Agreement with a reference map</source>
   <translation>Concordância com um mapa de referência</translation>
  </message>
  <message>
   <source>Map accuracy report</source>
   <translation>Relatório de exatidão do mapa</translation>
  </message>
  <message>
   <source>The map agrees with the reference on {share} of the area that both cover.</source>
   <translation>O mapa concorda com a referência em {share} da área que ambos cobrem.</translation>
  </message>
  <message numerus="yes">
   <source>Map and reference agree at {share} of the {count} points.</source>
   <translation>
    <numerusform>Mapa e referência concordam em {share} de {count} ponto.</numerusform>
    <numerusform>Mapa e referência concordam em {share} dos {count} pontos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The map's overall accuracy is {accuracy}, judged from {count} points.</source>
   <translation>
    <numerusform>A exatidão global do mapa é de {accuracy}, avaliada com {count} ponto.</numerusform>
    <numerusform>A exatidão global do mapa é de {accuracy}, avaliada com {count} pontos.</numerusform>
   </translation>
  </message>
  <message>
   <source>“{name}” covers {area}.</source>
   <translation>“{name}” cobre {area}.</translation>
  </message>
  <message>
   <source>The weakest class is “{name}”, with a user's accuracy of {users} and a producer's accuracy of {producers}.</source>
   <translation>A classe mais fraca é “{name}”, com exatidão do usuário de {users} e exatidão do produtor de {producers}.</translation>
  </message>
  <message>
   <source>Correcting for errors changes “{name}” the most: from {mapped} ha on the map to {adjusted} ha ({interval}).</source>
   <translation>A correção dos erros altera mais a classe “{name}”: de {mapped} ha no mapa para {adjusted} ha ({interval}).</translation>
  </message>
  <message>
   <source>For “{name}” against the rest, commission is {commission} and omission {omission}. The Dice coefficient is {dice}, and the relative bias is {bias}.</source>
   <translation>Para “{name}” contra o restante, a comissão é de {commission} e a omissão, de {omission}. O coeficiente de Dice é {dice}, e o viés relativo é {bias}.</translation>
  </message>
  <message>
   <source>A map that called everything the largest class would score {share}, which is more than this one.</source>
   <translation>Um mapa que atribuísse tudo à maior classe obteria {share}, mais do que este.</translation>
  </message>
  <message>
   <source>These classes occur in the reference only. Check that they are not misspelt: {classes}.</source>
   <translation>Estas classes ocorrem só na referência. Verifique se não há erro de grafia: {classes}.</translation>
  </message>
  <message>
   <source>These classes have fewer than the customary {least} points, so their figures are rough: {classes}.</source>
   <translation>Estas classes têm menos que os {least} pontos habituais, por isso seus valores são imprecisos: {classes}.</translation>
  </message>
  <message>
   <source>There is a single point or cluster, so the standard errors are unknown.</source>
   <translation>Há um único ponto ou conglomerado, então os erros-padrão são desconhecidos.</translation>
  </message>
  <message>
   <source>{share} of the estimated area of “{name}” rests on a few points that the map gave to other classes. Check their labels again: {ids}.</source>
   <translation>{share} da área estimada de “{name}” depende de poucos pontos que o mapa atribuiu a outras classes. Confira de novo seus rótulos: {ids}.</translation>
  </message>
  <message>
   <source>Points that lie in training polygons flatter the map. Their number is {count}.</source>
   <translation>Pontos situados em polígonos de treinamento favorecem o mapa. O número deles é {count}.</translation>
  </message>
  <message>
   <source>Values between 0 and 1 were taken as shares of a pixel. Map and reference agree on 1 − |map − reference| of it, and the smaller of the two shares is a hit.</source>
   <translation>Valores entre 0 e 1 foram tomados como frações de um pixel. Mapa e referência concordam em 1 − |mapa − referência| dele, e a menor das duas frações é um acerto.</translation>
  </message>
  <message>
   <source>Accuracies and areas were estimated from the error matrix in proportions of area (Olofsson et al. 2014), with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>As exatidões e as áreas foram estimadas a partir da matriz de erros em proporções de área (Olofsson et al. 2014), com erros padrão por linearização de Taylor (Stehman 2014).</translation>
  </message>
  <message>
   <source>Accuracies were computed from the error matrix of counts (Congalton 1991).</source>
   <translation>As exatidões foram calculadas a partir da matriz de erros de contagens (Congalton 1991).</translation>
  </message>
  <message>
   <source>A stratum of one point was centred on the overall mean, which errs on the safe side.</source>
   <translation>Um estrato de um só ponto foi centrado na média geral, o que erra para o lado seguro.</translation>
  </message>
  <message>
   <source>Kappa (Cohen 1960) is given for comparison with earlier work, and disagreement is split into quantity and allocation (Pontius and Millones 2011).</source>
   <translation>O kappa (Cohen 1960) é apresentado para comparação com trabalhos anteriores, e a discordância é decomposta em quantidade e alocação (Pontius e Millones 2011).</translation>
  </message>
  <message>
   <source>“{name}” has {share} of the labels in “{field}”.</source>
   <translation>“{name}” tem {share} dos rótulos em “{field}”.</translation>
  </message>
  <message>
   <source>From “{first}” to “{last}”, the yearly area of “{name}” changes by {area}.</source>
   <translation>De “{first}” para “{last}”, a área anual de “{name}” varia em {area}.</translation>
  </message>
  <message>
   <source>From “{first}” to “{last}”, “{name}” changes by {area}.</source>
   <translation>De “{first}” para “{last}”, “{name}” varia em {area}.</translation>
  </message>
  <message>
   <source>Points with no usable label stand for {share} of the ground. It was taken to be like the rest of their strata, but could all be of any one class.</source>
   <translation>Os pontos sem rótulo utilizável representam {share} do terreno. Ele foi considerado igual ao resto dos seus estratos, mas poderia ser todo de uma só classe.</translation>
  </message>
  <message>
   <source>Area of each class</source>
   <translation>Área de cada classe</translation>
  </message>
  <message>
   <source>Labels between 0 and 1 were taken as shares of a pixel.</source>
   <translation>Rótulos entre 0 e 1 foram tomados como frações de um pixel.</translation>
  </message>
  <message>
   <source>Each class's area was estimated from the labels and their weights, with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>A área de cada classe foi estimada a partir dos rótulos e dos seus pesos, com erros-padrão por linearização de Taylor (Stehman 2014).</translation>
  </message>
  <message>
   <source>All dates were labelled at the same points, and each change allows for their covariance.</source>
   <translation>Todas as datas foram rotuladas nos mesmos pontos, e cada mudança leva em conta a covariância entre elas.</translation>
  </message>
  <message>
   <source>The annual rate over t years is (A₂ / A₁)^(1/t) − 1.</source>
   <translation>A taxa anual em t anos é (A₂ / A₁)^(1/t) − 1.</translation>
  </message>
  <message>
   <source>Each of those is a plot, whose several points gave its share of each class.</source>
   <translation>Cada um deles é uma parcela, cujos vários pontos deram sua fração de cada classe.</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} a {high}</translation>
  </message>
  <message>
   <source>Changes</source>
   <translation>Mudanças</translation>
  </message>
  <message>
   <source>Each is the later area less the earlier one, so a loss is negative.</source>
   <translation>Cada uma é a área posterior menos a anterior, por isso uma perda é negativa.</translation>
  </message>
  <message>
   <source>The years are: {years}.</source>
   <translation>Os anos são: {years}.</translation>
  </message>
  <message>
   <source>Change (ha)</source>
   <translation>Mudança (ha)</translation>
  </message>
  <message>
   <source>Hectares a year</source>
   <translation>Hectares por ano</translation>
  </message>
  <message>
   <source>Annual rate</source>
   <translation>Taxa anual</translation>
  </message>
  <message>
   <source>This holds for the {share} of the map that the sample was drawn from. Nothing is known of the rest.</source>
   <translation>Isto vale para os {share} do mapa de onde a amostra foi sorteada. Nada se sabe do restante.</translation>
  </message>
  <message>
   <source>This holds for the ground that was assessed, which is about {share} of the ground that was sampled.</source>
   <translation>Isto vale para o terreno avaliado, que é cerca de {share} do terreno amostrado.</translation>
  </message>
  <message numerus="yes">
   <source>{count} points have no usable label. Were the map wrong at all of them, or right, its accuracy would be {least} or {most}.</source>
   <translation>
    <numerusform>{count} ponto não tem rótulo utilizável. Se o mapa estivesse errado ali, ou certo, sua exatidão seria {least} ou {most}.</numerusform>
    <numerusform>{count} pontos não têm rótulo utilizável. Se o mapa estivesse errado em todos, ou certo, sua exatidão seria {least} ou {most}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The estimates cover the sampled area only. They leave out {share} of the map, which has no labelled point: {strata}.</source>
   <translation>As estimativas cobrem somente a área amostrada. Elas deixam de fora {share} do mapa, sem nenhum ponto rotulado: {strata}.</translation>
  </message>
  <message>
   <source>{share} of the points were left out.</source>
   <translation>{share} dos pontos foram excluídos.</translation>
  </message>
  <message>
   <source>These regions have no labelled point, and so no figures: {regions}.</source>
   <translation>Estas regiões não têm ponto rotulado, e por isso não têm resultados: {regions}.</translation>
  </message>
  <message>
   <source>Places that were chosen by hand do not stand for the map, so there are no adjusted areas. If they were drawn at random, say so with DESIGN.</source>
   <translation>Locais escolhidos à mão não representam o mapa, então não há áreas ajustadas. Se foram sorteados ao acaso, declare isso com DESIGN.</translation>
  </message>
  <message>
   <source>The points do not spread over the map as a random sample would, so there are no adjusted areas. If they were drawn in a part of it, give that part as AOI. If they have other strata, give STRATUM_FIELD and STRATA_TABLE. If you know how they were drawn, set DESIGN.</source>
   <translation>Os pontos não se espalham pelo mapa como faria uma amostra aleatória, então não há áreas ajustadas. Se foram sorteados em uma parte dele, informe essa parte como AOI. Se têm outros estratos, informe STRATUM_FIELD e STRATA_TABLE. Se você sabe como foram sorteados, defina DESIGN.</translation>
  </message>
  <message>
   <source>The points lie too often, or too seldom, at the edges of classes for a random sample, so there are no adjusted areas. If they have a stratum such as a buffer, give STRATUM_FIELD and STRATA_TABLE. If you know how they were drawn, set DESIGN.</source>
   <translation>Os pontos caem nas bordas das classes com frequência alta ou baixa demais para uma amostra aleatória, então não há áreas ajustadas. Se têm um estrato como uma faixa de entorno, informe STRATUM_FIELD e STRATA_TABLE. Se você sabe como foram sorteados, defina DESIGN.</translation>
  </message>
  <message>
   <source>The labelled points lie in only a part of the sample, so there are no adjusted areas. Label the rest, or give that part as AOI with the map.</source>
   <translation>Os pontos rotulados estão em apenas uma parte da amostra, então não há áreas ajustadas. Rotule o restante, ou informe essa parte como AOI junto com o mapa.</translation>
  </message>
  <message>
   <source>Release 0.1.0 drew this sample with a minimum distance that is long enough to favour lone pixels, so there are no adjusted areas. Give the map that it was drawn from as MAP, and the report tests whether it did.</source>
   <translation>A versão 0.1.0 sorteou esta amostra com uma distância mínima longa o bastante para favorecer pixels isolados, por isso não há áreas ajustadas. Informe em MAP o mapa do qual ela foi sorteada, e o relatório testa se isso ocorreu.</translation>
  </message>
  <message>
   <source>No areas were given, so these figures describe the points. They hold for the map only if every pixel had the same chance of being sampled. For a stratified sample, give the class areas.</source>
   <translation>Nenhuma área foi informada, então estes números descrevem os pontos. Só valem para o mapa se todos os pixels tiveram a mesma chance de ser sorteados. Para uma amostra estratificada, informe as áreas das classes.</translation>
  </message>
  <message>
   <source>What was checked</source>
   <translation>O que foi verificado</translation>
  </message>
  <message>
   <source>Assumption</source>
   <translation>Pressuposto</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>Resultado</translation>
  </message>
  <message>
   <source>Every point that was drawn is there</source>
   <translation>Todos os pontos sorteados estão presentes</translation>
  </message>
  <message>
   <source>Every point is where it was drawn</source>
   <translation>Cada ponto está onde foi sorteado</translation>
  </message>
  <message>
   <source>The map covers every point</source>
   <translation>O mapa cobre todos os pontos</translation>
  </message>
  <message>
   <source>The map class field agrees with the map</source>
   <translation>O campo da classe do mapa concorda com o mapa</translation>
  </message>
  <message>
   <source>Points lie at the edges of classes as often as pixels do</source>
   <translation>Os pontos caem nas bordas das classes tanto quanto os pixels</translation>
  </message>
  <message>
   <source>Points spread over the map as each class does</source>
   <translation>Os pontos se espalham pelo mapa como cada classe</translation>
  </message>
  <message>
   <source>The labelled points spread as the whole sample does</source>
   <translation>Os pontos rotulados se espalham como a amostra inteira</translation>
  </message>
  <message>
   <source>The minimum distance is too short to favour lone pixels</source>
   <translation>A distância mínima é curta demais para favorecer pixels isolados</translation>
  </message>
  <message>
   <source>The points were drawn as the user declares</source>
   <translation>Os pontos foram sorteados como o usuário declara</translation>
  </message>
  <message>
   <source>The points were drawn at random</source>
   <translation>Os pontos foram sorteados ao acaso</translation>
  </message>
  <message>
   <source>Not tested</source>
   <translation>Não testado</translation>
  </message>
  <message>
   <source>Yes</source>
   <translation>Sim</translation>
  </message>
  <message>
   <source>No</source>
   <translation>Não</translation>
  </message>
  <message numerus="yes">
   <source>{count} exceptions</source>
   <translation>
    <numerusform>{count} exceção</numerusform>
    <numerusform>{count} exceções</numerusform>
   </translation>
  </message>
  <message>
   <source>By name</source>
   <translation>Pelo nome</translation>
  </message>
  <message>
   <source>By code</source>
   <translation>Pelo código</translation>
  </message>
  <message>
   <source>By the class table</source>
   <translation>Pela tabela de classes</translation>
  </message>
  <message>
   <source>By where it lies</source>
   <translation>Pela posição</translation>
  </message>
  <message>
   <source>Not on the map</source>
   <translation>Não está no mapa</translation>
  </message>
  <message>
   <source>How the classes were matched</source>
   <translation>Como as classes foram associadas</translation>
  </message>
  <message>
   <source>Matched</source>
   <translation>Associação</translation>
  </message>
  <message>
   <source>McNemar's test</source>
   <translation>Teste de McNemar</translation>
  </message>
  <message>
   <source>Comparison of two maps</source>
   <translation>Comparação de dois mapas</translation>
  </message>
  <message>
   <source>These figures are by count, and describe the points rather than the maps.</source>
   <translation>Estes números são por contagem, e descrevem os pontos, não os mapas.</translation>
  </message>
  <message>
   <source>The first map is more accurate.</source>
   <translation>O primeiro mapa é mais exato.</translation>
  </message>
  <message>
   <source>The second map is more accurate.</source>
   <translation>O segundo mapa é mais exato.</translation>
  </message>
  <message>
   <source>This sample cannot tell which map is more accurate.</source>
   <translation>Esta amostra não permite dizer qual mapa é mais exato.</translation>
  </message>
  <message>
   <source>Overall accuracy is {first} for the first map and {second} for the second.</source>
   <translation>A exatidão global é de {first} no primeiro mapa e de {second} no segundo.</translation>
  </message>
  <message>
   <source>The difference is {difference} percentage points ({level} interval: {interval}; {p}).</source>
   <translation>A diferença é de {difference} pontos percentuais (intervalo de {level}: {interval}; {p}).</translation>
  </message>
  <message>
   <source>The points with no usable label could move it by up to about {shift} percentage points.</source>
   <translation>Os pontos sem rótulo utilizável poderiam alterá-la em até cerca de {shift} pontos percentuais.</translation>
  </message>
  <message>
   <source>Both maps were judged at the same points. Their differences were estimated as design-weighted paired differences, with standard errors by Taylor linearisation (Stehman 2014).</source>
   <translation>Os dois mapas foram avaliados nos mesmos pontos. As diferenças foram estimadas como diferenças pareadas, ponderadas pelo plano amostral, com erros padrão por linearização de Taylor (Stehman 2014).</translation>
  </message>
  <message>
   <source>All points weigh the same, so McNemar's (1947) test applies too.</source>
   <translation>Todos os pontos têm o mesmo peso, por isso o teste de McNemar (1947) também se aplica.</translation>
  </message>
  <message>
   <source>First map: {name}</source>
   <translation>Primeiro mapa: {name}</translation>
  </message>
  <message>
   <source>Second map: {name}</source>
   <translation>Segundo mapa: {name}</translation>
  </message>
  <message>
   <source>Differences by class</source>
   <translation>Diferenças por classe</translation>
  </message>
  <message>
   <source>Differences are the first map less the second, in percentage points. Those in bold have an interval that leaves out zero; among many classes, a few will do so by chance.</source>
   <translation>As diferenças são o primeiro mapa menos o segundo, em pontos percentuais. As em negrito têm intervalo que exclui o zero; entre muitas classes, algumas o farão por acaso.</translation>
  </message>
  <message>
   <source>F1 with {level} intervals. These can overlap although the paired difference is clear.</source>
   <translation>F1 com intervalos de {level}. Eles podem se sobrepor mesmo que a diferença pareada seja clara.</translation>
  </message>
  <message>
   <source>First map</source>
   <translation>Primeiro mapa</translation>
  </message>
  <message>
   <source>Region</source>
   <translation>Região</translation>
  </message>
  <message>
   <source>Difference</source>
   <translation>Diferença</translation>
  </message>
  <message>
   <source>It does not apply, because the points have unequal weights or lie in clusters. The paired difference takes its place.</source>
   <translation>Ele não se aplica, porque os pontos têm pesos desiguais ou estão em conglomerados. A diferença pareada o substitui.</translation>
  </message>
  <message>
   <source>Points that only the first map gets right: {first}. Only the second: {second}. This gives χ² = {chi2} ({p}), and the exact test gives {exact}.</source>
   <translation>Pontos que só o primeiro mapa acerta: {first}. Só o segundo: {second}. Isso dá χ² = {chi2} ({p}), e o teste exato dá {exact}.</translation>
  </message>
  <message>
   <source>Validated soil cover</source>
   <translation>Cobertura do solo validada</translation>
  </message>
  <message>
   <source>That corrects the classifier's own {share}. It was right at {right} of {count} labelled pixels.</source>
   <translation>Isso corrige os {share} do próprio classificador. Ele acertou {right} de {count} pixels rotulados.</translation>
  </message>
  <message>
   <source>If the photos were taken at random places in a field, its cover is {cover}.</source>
   <translation>Se as fotos foram tiradas em locais sorteados de um talhão, a cobertura dele é {cover}.</translation>
  </message>
  <message>
   <source>Corrected cover</source>
   <translation>Cobertura corrigida</translation>
  </message>
  <message>
   <source>Classifier's cover</source>
   <translation>Cobertura do classificador</translation>
  </message>
  <message>
   <source>Labelled pixels</source>
   <translation>Pixels rotulados</translation>
  </message>
  <message>
   <source>These photos have a class with no label yet, so they are not in the cover: {names}.</source>
   <translation>Estas fotos têm uma classe ainda sem rótulo, por isso não entram na cobertura: {names}.</translation>
  </message>
  <message>
   <source>Mean</source>
   <translation>Média</translation>
  </message>
  <message>
   <source>Cover and accuracy by photo</source>
   <translation>Cobertura e exatidão por foto</translation>
  </message>
  <message>
   <source>Random pixels of each class in each photo were labelled. Weighting them by the class's share of its photo corrects the cover, and every photo weighs the same.</source>
   <translation>Foram rotulados pixels sorteados de cada classe em cada foto. Ponderá-los pela fração da classe na foto corrige a cobertura, e todas as fotos têm o mesmo peso.</translation>
  </message>
  <message numerus="yes">
   <source>Green plants cover {share} of the ground in {count} photos.</source>
   <translation>
    <numerusform>A vegetação verde cobre {share} do solo em {count} foto.</numerusform>
    <numerusform>A vegetação verde cobre {share} do solo em {count} fotos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Straw and plants cover {share} of the ground in {count} photos.</source>
   <translation>
    <numerusform>Palha e plantas cobrem {share} do solo em {count} foto.</numerusform>
    <numerusform>Palha e plantas cobrem {share} do solo em {count} fotos.</numerusform>
   </translation>
  </message>
  <message>
   <source>Built-in network</source>
   <translation>Rede embutida</translation>
  </message>
  <message>
   <source>There is no figure, as no photo is like those that the model learned from.</source>
   <translation>Não há valor, pois nenhuma foto se parece com aquelas com que o modelo aprendeu.</translation>
  </message>
  <message>
   <source>Green plants cover {green}, and straw {straw}.</source>
   <translation>A vegetação verde cobre {green}, e a palha, {straw}.</translation>
  </message>
  <message>
   <source>Single photos range from {low} to {high}.</source>
   <translation>As fotos variam de {low} a {high}.</translation>
  </message>
  <message>
   <source>To measure straw too, teach it with “Train a soil-cover classifier”.</source>
   <translation>Para medir também a palha, ensine-a com “Treinar um classificador de cobertura do solo”.</translation>
  </message>
  <message>
   <source>These photos are unlike those that the model learned from, so they have no figure and are not in the mean: {names}. Take them again, straight down and in daylight. Or mark spots on some of them, and run “Train a soil-cover classifier”. If one has a black or white border, declare that as nodata.</source>
   <translation>Estas fotos são diferentes daquelas com que o modelo aprendeu, por isso ficam sem valor e não entram na média: {names}. Tire-as de novo, na vertical e à luz do dia. Ou marque locais em algumas delas e execute “Treinar um classificador de cobertura do solo”. Se alguma tiver borda preta ou branca, declare-a como sem dados.</translation>
  </message>
  <message>
   <source>This model is from an earlier release, and cannot tell when a photo is unlike the one that it learned from. Train it again.</source>
   <translation>Este modelo é de uma versão anterior e não sabe dizer quando uma foto é diferente daquela com que aprendeu. Treine-o de novo.</translation>
  </message>
  <message>
   <source>These were not read, and are not in the mean: {names}.</source>
   <translation>Estes itens não foram lidos e não entram na média: {names}.</translation>
  </message>
  <message>
   <source>What was left out</source>
   <translation>O que foi excluído</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>Cobertura</translation>
  </message>
  <message>
   <source>Green plants</source>
   <translation>Vegetação verde</translation>
  </message>
  <message>
   <source>Straw</source>
   <translation>Palha</translation>
  </message>
  <message>
   <source>No figure</source>
   <translation>Sem valor</translation>
  </message>
  <message>
   <source>For an interval, label the validation sample and run “Accuracy report”.</source>
   <translation>Para obter um intervalo, rotule a amostra de validação e execute “Relatório de exatidão”.</translation>
  </message>
  <message>
   <source>Not a colour photo</source>
   <translation>Não é uma foto colorida</translation>
  </message>
  <message>
   <source>Cannot be read: save it as a JPEG</source>
   <translation>Não pode ser lido: salve-o como JPEG</translation>
  </message>
  <message>
   <source>A folder: classify it on its own</source>
   <translation>Uma pasta: classifique-a à parte</translation>
  </message>
  <message>
   <source>File</source>
   <translation>Arquivo</translation>
  </message>
  <message>
   <source>Reason</source>
   <translation>Motivo</translation>
  </message>
  <message>
   <source>“{name}” is unlike the photos that the model learned from, and has no figure.</source>
   <translation>“{name}” é diferente das fotos com que o modelo aprendeu e fica sem valor.</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {share} is green plants.</source>
   <translation>“{name}” e suas classes: {share} é vegetação verde.</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {green} is green plants, {straw} straw (light) and {soil} bare soil (dark).</source>
   <translation>“{name}” e suas classes: {green} é vegetação verde, {straw} é palha (claro) e {soil} é solo descoberto (escuro).</translation>
  </message>
  <message>
   <source>“{name}” and its classes: {share} is cover (light), and the rest bare soil (dark).</source>
   <translation>“{name}” e suas classes: {share} é cobertura (claro), e o resto é solo descoberto (escuro).</translation>
  </message>
  <message>
   <source>Each photo was scanned in blocks of 5 × 5 pixels, which a {architecture} neural network on {inputs} classed as bare soil or cover (Varella et al. 2002).</source>
   <translation>Cada foto foi percorrida em blocos de 5 × 5 pixels, que uma rede neural {architecture} sobre {inputs} classificou como solo descoberto ou cobertura (Varella et al. 2002).</translation>
  </message>
  <message>
   <source>Every pixel was classified by a neural network.</source>
   <translation>Cada pixel foi classificado por uma rede neural.</translation>
  </message>
  <message>
   <source>A {architecture} network was trained on top of it, at spots marked on photos.</source>
   <translation>Sobre ela foi treinada uma rede {architecture}, com locais marcados em fotos.</translation>
  </message>
  <message>
   <source>Every photo with a figure weighs the same in the mean.</source>
   <translation>Todas as fotos com valor têm o mesmo peso na média.</translation>
  </message>
  <message>
   <source>Within {radius}</source>
   <translation>Até {radius}</translation>
  </message>
  <message>
   <source>Counting each fire once</source>
   <translation>Contando cada queimada uma vez</translation>
  </message>
  <message>
   <source>Points in touching 1 km cells on the same or consecutive days were joined into fires. A fire counts as confirmed if any of its points is.</source>
   <translation>Os pontos em células vizinhas de 1 km, no mesmo dia ou em dias seguidos, foram reunidos em queimadas. Uma queimada conta como confirmada se algum de seus pontos o for.</translation>
  </message>
  <message>
   <source>Fires</source>
   <translation>Queimadas</translation>
  </message>
  <message>
   <source>By fire</source>
   <translation>Por queimada</translation>
  </message>
  <message>
   <source>Results by mosaic</source>
   <translation>Resultados por mosaico</translation>
  </message>
  <message>
   <source>Mosaic</source>
   <translation>Mosaico</translation>
  </message>
  <message>
   <source>Results by “{field}”</source>
   <translation>Resultados por “{field}”</translation>
  </message>
  <message>
   <source>No evidence</source>
   <translation>Sem evidência</translation>
  </message>
  <message>
   <source>By chance</source>
   <translation>Ao acaso</translation>
  </message>
  <message>
   <source>Ring</source>
   <translation>Classe de distância</translation>
  </message>
  <message>
   <source>In this ring</source>
   <translation>Nesta classe</translation>
  </message>
  <message>
   <source>Up to its radius</source>
   <translation>Acumulado</translation>
  </message>
  <message>
   <source>Frequency by distance</source>
   <translation>Frequência por distância</translation>
  </message>
  <message>
   <source>For these points, each share is a count. Its interval is for the sensor in general, and allows for one fire yielding many points.</source>
   <translation>Para estes focos, cada proporção é uma contagem. Seu intervalo vale para o sensor em geral, e leva em conta que um incêndio gera muitos focos.</translation>
  </message>
  <message>
   <source>The circles around a fire point, to scale. The square is a 1.1 km pixel centred on it.</source>
   <translation>Os círculos ao redor de um foco, em escala. O quadrado é um pixel de 1,1 km centrado nele.</translation>
  </message>
  <message>
   <source>A logistic curve of having a point within {radius}, against the logarithm of size.</source>
   <translation>Uma curva logística de haver um foco a até {radius}, em função do logaritmo do tamanho.</translation>
  </message>
  <message>
   <source>The odds are even at {area} ha.</source>
   <translation>As chances são iguais em {area} ha.</translation>
  </message>
  <message>
   <source>Size (ha)</source>
   <translation>Tamanho (ha)</translation>
  </message>
  <message>
   <source>Chance of detection</source>
   <translation>Chance de detecção</translation>
  </message>
  <message>
   <source>Distance to burn evidence (km)</source>
   <translation>Distância até a evidência de queimada (km)</translation>
  </message>
  <message>
   <source>Share of points</source>
   <translation>Fração dos pontos</translation>
  </message>
  <message>
   <source>The solid line is the fire points, and the dashed line random points. The gap between them is what the sensor adds to chance.</source>
   <translation>A linha contínua são os pontos de queimadas, e a tracejada, pontos aleatórios. A distância entre elas é o que o sensor acrescenta ao acaso.</translation>
  </message>
  <message>
   <source>{share} of the points lie on the evidence itself.</source>
   <translation>{share} dos pontos estão sobre a própria evidência.</translation>
  </message>
  <message>
   <source>From the other {count} within {radius}, the nearest evidence lies on average {distance} m to the {direction} (bearing {bearing}°).</source>
   <translation>Dos outros {count} a até {radius}, a evidência mais próxima fica em média {distance} m a {direction} (azimute {bearing}°).</translation>
  </message>
  <message>
   <source>That describes where the scars lie around the points. It is not an estimate of a shift in their position.</source>
   <translation>Isso descreve onde as cicatrizes ficam em relação aos focos. Não é uma estimativa de deslocamento da posição deles.</translation>
  </message>
  <message>
   <source>over {limit}</source>
   <translation>mais de {limit}</translation>
  </message>
  <message>
   <source>Distance and direction</source>
   <translation>Distância e direção</translation>
  </message>
  <message>
   <source>Lie within (m)</source>
   <translation>Estão a até (m)</translation>
  </message>
  <message>
   <source>Where the nearest evidence lies, with each fire point at the centre. The cross is the mean.</source>
   <translation>Onde fica a evidência mais próxima, com cada ponto de queimada no centro. A cruz é a média.</translation>
  </message>
  <message>
   <source>north-east</source>
   <translation>nordeste</translation>
  </message>
  <message>
   <source>east</source>
   <translation>leste</translation>
  </message>
  <message>
   <source>south-east</source>
   <translation>sudeste</translation>
  </message>
  <message>
   <source>south</source>
   <translation>sul</translation>
  </message>
  <message>
   <source>south-west</source>
   <translation>sudoeste</translation>
  </message>
  <message>
   <source>west</source>
   <translation>oeste</translation>
  </message>
  <message>
   <source>north-west</source>
   <translation>noroeste</translation>
  </message>
  <message>
   <source>A scar is missed if no judged point of its period lies within the radius. A wide radius credits scars with their neighbours' points. Only scars within the ground and the dates that the points span are counted.</source>
   <translation>Uma cicatriz é omitida se nenhum foco julgado do seu período está dentro do raio. Um raio grande credita às cicatrizes os focos das vizinhas. Só contam as cicatrizes dentro do terreno e das datas que os focos abrangem.</translation>
  </message>
  <message>
   <source>Scars</source>
   <translation>Cicatrizes</translation>
  </message>
  <message>
   <source>Share with no point</source>
   <translation>Fração sem ponto</translation>
  </message>
  <message>
   <source>Total</source>
   <translation>Total</translation>
  </message>
  <message>
   <source>By area</source>
   <translation>Por área</translation>
  </message>
  <message>
   <source>Mosaic {name}:</source>
   <translation>Mosaico {name}:</translation>
  </message>
  <message>
   <source>An interpreter noted for each of {count} fire points the smallest circle that held burn evidence.</source>
   <translation>Para cada um dos {count} pontos de queimadas, um intérprete anotou o menor círculo que continha evidência de queimada.</translation>
  </message>
  <message>
   <source>The protocol views each point over the image at a scale of 1:100,000.</source>
   <translation>O protocolo visualiza cada foco sobre a imagem na escala de 1:100.000.</translation>
  </message>
  <message>
   <source>The smallest radius, 1.5 km, holds a 1.1 km AVHRR pixel whether the coordinate is its centre or a corner.</source>
   <translation>O menor raio, de 1,5 km, contém um pixel AVHRR de 1,1 km, seja a coordenada o seu centro ou um canto.</translation>
  </message>
  <message>
   <source>The mosaics are strata, each weighted by its population.</source>
   <translation>Os mosaicos são estratos, cada um ponderado pela sua população.</translation>
  </message>
  <message>
   <source>They were drawn from {population} points, and the intervals are corrected for that finite population.</source>
   <translation>Eles foram sorteados de um universo de {population} pontos, e os intervalos são corrigidos para essa população finita.</translation>
  </message>
  <message>
   <source>The image is of {date}.</source>
   <translation>A imagem é de {date}.</translation>
  </message>
  <message>
   <source>The images date from {first} to {last}.</source>
   <translation>As imagens datam de {first} a {last}.</translation>
  </message>
  <message>
   <source>The points of the two half-months before each image were eligible.</source>
   <translation>Eram elegíveis os focos das duas quinzenas anteriores a cada imagem.</translation>
  </message>
  <message>
   <source>The points of the {days} days before each image were eligible.</source>
   <translation>Eram elegíveis os focos dos {days} dias anteriores a cada imagem.</translation>
  </message>
  <message>
   <source>Of those {population}, a margin of {margin} at {level} confidence takes {size}, by the binomial formula with p = 0.5 and the finite population correction.</source>
   <translation>Desses {population}, uma margem de {margin} a {level} de confiança exige {size}, pela fórmula binomial com p = 0,5 e a correção para população finita.</translation>
  </message>
  <message>
   <source>They were taken at even steps down the list, from a random start with the seed {seed}.</source>
   <translation>Eles foram tomados a passos iguais ao longo da lista, de um início aleatório com a semente {seed}.</translation>
  </message>
  <message>
   <source>Each of {count} fire points was measured on the WGS 84 ellipsoid to the nearest edge of the burn evidence in “{name}”, with zero inside it.</source>
   <translation>Para cada um dos {count} pontos de queimadas, mediu-se no elipsoide WGS 84 a distância até a borda mais próxima da evidência de queimada em “{name}”, com zero no interior dela.</translation>
  </message>
  <message>
   <source>It was read as {products}.</source>
   <translation>Ela foi lida como {products}.</translation>
  </message>
  <message>
   <source>Points seen from {first} to {last} (UTC) were eligible.</source>
   <translation>Foram elegíveis os pontos detectados de {first} a {last} (UTC).</translation>
  </message>
  <message>
   <source>Points on ground that was not observed were left out.</source>
   <translation>Os pontos em terreno não observado foram excluídos.</translation>
  </message>
  <message>
   <source>Pixels above zero were read as burned.</source>
   <translation>Os pixels acima de zero foram lidos como queimados.</translation>
  </message>
  <message>
   <source>Pixels at or above {threshold} were read as burned.</source>
   <translation>Os pixels com valor {threshold} ou maior foram lidos como queimados.</translation>
  </message>
  <message>
   <source>Pixels were read as the days of {year} on which they burned.</source>
   <translation>Os pixels foram lidos como os dias de {year} em que queimaram.</translation>
  </message>
  <message>
   <source>Pixels were read as the months of {year} in which they burned.</source>
   <translation>Os pixels foram lidos como os meses de {year} em que queimaram.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of the {days} days before its image.</source>
   <translation>Cada evidência confirmou somente os pontos dos {days} dias anteriores à sua imagem.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of the two half-months before its image.</source>
   <translation>Cada evidência confirmou somente os pontos das duas quinzenas anteriores à sua imagem.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points between its image and the one before.</source>
   <translation>A evidência confirmou apenas os focos entre a sua imagem e a anterior.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points within {days} days of its burn date.</source>
   <translation>Cada evidência confirmou somente os pontos a até {days} dias de sua data de queima.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points within {days} days of its fire, which was taken to last {season} days where it has no end on record.</source>
   <translation>A evidência confirmou apenas os focos a até {days} dias do seu incêndio, cuja duração foi tomada como {season} dias quando não há registro do fim.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of its own month.</source>
   <translation>Cada evidência confirmou somente os pontos de seu próprio mês.</translation>
  </message>
  <message>
   <source>Evidence confirmed only the points of its own year.</source>
   <translation>A evidência confirmou apenas os focos do seu próprio ano.</translation>
  </message>
  <message>
   <source>The same, by fire</source>
   <translation>O mesmo, por incêndio</translation>
  </message>
  <message>
   <source>Verification of fire points</source>
   <translation>Verificação dos pontos de queimadas</translation>
  </message>
  <message>
   <source>Of {count} fire points, {share} lie within {radius} of burn evidence.</source>
   <translation>De {count} pontos de queimadas, {share} estão a até {radius} de uma evidência de queimada.</translation>
  </message>
  <message>
   <source>That is the least it can be, as the evidence does not say where it looked: on the ground that it saw, the share is between {least} and {most}. OBSERVED settles it.</source>
   <translation>Esse é o mínimo possível, pois a evidência não diz onde observou: no terreno que ela viu, a proporção fica entre {least} e {most}. OBSERVED resolve a dúvida.</translation>
  </message>
  <message>
   <source>Within {radius} the share is {share}.</source>
   <translation>A até {radius}, a fração é de {share}.</translation>
  </message>
  <message numerus="yes">
   <source>They make up {count} fires, of which {share} have a point within {radius}.</source>
   <translation>
    <numerusform>Eles formam {count} incêndio, do qual {share} tem um foco a até {radius}.</numerusform>
    <numerusform>Eles formam {count} incêndios, dos quais {share} têm um foco a até {radius}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Points placed at random nearby would score {shares}.</source>
   <translation>Pontos postos ao acaso nas proximidades obteriam {shares}.</translation>
  </message>
  <message>
   <source>{share} within {radius}</source>
   <translation>{share} a até {radius}</translation>
  </message>
  <message>
   <source>Rows with impossible coordinates were left out, and their number is {count}. A spreadsheet often causes this, by turning -13.145 into -13145. Download the file again if you can.</source>
   <translation>As linhas com coordenadas impossíveis foram excluídas, e o número delas é {count}. Planilhas costumam causar isso, ao transformar -13.145 em -13145. Se puder, baixe o arquivo de novo.</translation>
  </message>
  <message>
   <source>The population size is unknown, so the intervals have no finite-population correction.</source>
   <translation>O tamanho da população é desconhecido, por isso os intervalos não têm correção para população finita.</translation>
  </message>
  <message>
   <source>No dates were given, so all points were taken, whenever they were seen.</source>
   <translation>Nenhuma data foi informada, por isso todos os pontos foram considerados, qualquer que seja sua data.</translation>
  </message>
  <message>
   <source>This evidence is itself built with the help of fire points, so it is not independent of them, and flatters them: {products}.</source>
   <translation>Esta evidência é ela mesma produzida com a ajuda de focos, então não é independente deles, e os favorece: {products}.</translation>
  </message>
  <message>
   <source>The raster has no value for unburned ground, so its nodata was read as unburned.</source>
   <translation>O raster não tem valor para terreno não queimado, por isso seus pixels sem dados foram lidos como não queimados.</translation>
  </message>
  <message>
   <source>These points are not shown to beat chance at these radii: {radii}.</source>
   <translation>Não ficou demonstrado que estes pontos superam o acaso nestes raios: {radii}.</translation>
  </message>
  <message>
   <source>The observed ground is too small to give a chance rate.</source>
   <translation>O terreno observado é pequeno demais para dar uma taxa ao acaso.</translation>
  </message>
  <message>
   <source>The points of one fire were treated as a cluster. The {level} intervals are Jeffreys limits (Brown et al. 2001) for an effective number of points. That is MapProof's own blend of the design effect that the likeness within fires implies and a jackknife's.</source>
   <translation>Os focos de um mesmo incêndio foram tratados como um conglomerado. Os intervalos de {level} são limites de Jeffreys (Brown et al. 2001) para um número efetivo de focos. Esse número é uma combinação, própria do MapProof, do efeito de delineamento que a semelhança dentro dos incêndios implica com o de um jackknife.</translation>
  </message>
  <message>
   <source>The frequencies within {radii} have {level} Jeffreys intervals (Brown et al. 2001).</source>
   <translation>As frequências a até {radii} têm intervalos de Jeffreys de {level} (Brown et al. 2001).</translation>
  </message>
  <message>
   <source>The chance rate is that of {count} copies of the points, each moved by one to two times the largest radius and judged on its own day. A copy goes along a random line, more often to the side with more points, so that it stays in its district.</source>
   <translation>A taxa ao acaso é a de {count} cópias dos focos, cada uma deslocada por uma a duas vezes o maior raio e julgada no seu próprio dia. Cada cópia segue uma reta aleatória, mais vezes para o lado com mais focos, para que fique na sua região.</translation>
  </message>
  <message>
   <source>Points drawn: {size} of {population}.</source>
   <translation>Pontos sorteados: {size} de {population}.</translation>
  </message>
  <message>
   <source>{first} · {second}</source>
   <translation>{first} · {second}</translation>
  </message>
  <message>
   <source>Count</source>
   <translation>Contagem</translation>
  </message>
  <message>
   <source>Agreement between interpreters</source>
   <translation>Concordância entre intérpretes</translation>
  </message>
  <message>
   <source>Points that got a label: {labelled}. Points left empty as disputed: {disputed}.</source>
   <translation>Pontos que receberam rótulo: {labelled}. Pontos deixados vazios por divergência: {disputed}.</translation>
  </message>
  <message>
   <source>No point was labelled twice, so agreement cannot be measured.</source>
   <translation>Nenhum ponto foi rotulado duas vezes, por isso a concordância não pode ser medida.</translation>
  </message>
  <message numerus="yes">
   <source>On the {count} points labelled more than once, agreement is {share}, and kappa is {kappa}.</source>
   <translation>
    <numerusform>No {count} ponto rotulado mais de uma vez, a concordância é de {share}, e o kappa é {kappa}.</numerusform>
    <numerusform>Nos {count} pontos rotulados mais de uma vez, a concordância é de {share}, e o kappa é {kappa}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Settle the disputed points in the labelling dock. They are the hard ones, so leaving them out flatters the map.</source>
   <translation>Resolva os pontos divergentes no painel de rotulagem. Eles são os difíceis, e excluí-los favorece o mapa.</translation>
  </message>
  <message>
   <source>Some of the sample's own labels were outvoted or disputed, and their number is {count}.</source>
   <translation>Alguns rótulos da própria amostra perderam a votação ou ficaram em disputa, e o número deles é {count}.</translation>
  </message>
  <message>
   <source>Labels whose id is not in the sample were left out. Their number is {count}.</source>
   <translation>Os rótulos cujo id não está na amostra foram excluídos. O número deles é {count}.</translation>
  </message>
  <message>
   <source>Labels were joined to the sample by id. Each point took its commonest label, and ties were left for a joint decision.</source>
   <translation>Os rótulos foram unidos à amostra pelo id. Cada ponto recebeu seu rótulo mais frequente, e os empates ficaram para decisão conjunta.</translation>
  </message>
  <message>
   <source>A share of cover took the mean of its answers.</source>
   <translation>Uma fração de cobertura recebeu a média das suas respostas.</translation>
  </message>
  <message>
   <source>Agreement between the two interpreters was measured by Cohen's (1960) kappa, with no design weights.</source>
   <translation>A concordância entre os dois intérpretes foi medida pelo kappa de Cohen (1960), sem pesos amostrais.</translation>
  </message>
  <message>
   <source>Agreement was measured over all pairs of interpreters by Fleiss's (1971) kappa, with no design weights.</source>
   <translation>A concordância foi medida sobre todos os pares de intérpretes pelo kappa de Fleiss (1971), sem pesos amostrais.</translation>
  </message>
  <message>
   <source>Agreement with the others</source>
   <translation>Concordância com os demais</translation>
  </message>
  <message>
   <source>Where one interpreter gave the class, this is how often another gave it too.</source>
   <translation>Quando um intérprete deu a classe, esta é a frequência com que outro também a deu.</translation>
  </message>
  <message>
   <source>Agreement by class</source>
   <translation>Concordância por classe</translation>
  </message>
  <message>
   <source>Agreement by question</source>
   <translation>Concordância por pergunta</translation>
  </message>
  <message>
   <source>Pairs of labels given to the same point. With more than two interpreters, each pair counts both ways.</source>
   <translation>Pares de rótulos dados ao mesmo ponto. Com mais de dois intérpretes, cada par conta nos dois sentidos.</translation>
  </message>
  <message>
   <source>One interpreter (rows)</source>
   <translation>Um intérprete (linhas)</translation>
  </message>
  <message>
   <source>The other (columns)</source>
   <translation>O outro (colunas)</translation>
  </message>
  <message>
   <source>green as built in</source>
   <translation>verde da rede embutida</translation>
  </message>
  <message>
   <source>green learned anew</source>
   <translation>verde aprendido de novo</translation>
  </message>
  <message>
   <source>MapProof's built-in network finds green plants by the colour and texture around each pixel. It learned from the wheat photos of Zenkl et al. (2022).</source>
   <translation>A rede embutida do MapProof encontra a vegetação verde pela cor e pela textura ao redor de cada pixel. Ela aprendeu com as fotos de trigo de Zenkl et al. (2022).</translation>
  </message>
  <message>
   <source>Photos unlike those that were marked are left to the built-in network.</source>
   <translation>As fotos diferentes das marcadas ficam a cargo da rede embutida.</translation>
  </message>
  <message>
   <source>Before you quote this</source>
   <translation>Antes de citar</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>Data</translation>
  </message>
  <message>
   <source>Software</source>
   <translation>Programa</translation>
  </message>
  <message>
   <source>The calculations were made with the MapProof plugin for QGIS.</source>
   <translation>Os cálculos foram feitos com o complemento MapProof para o QGIS.</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>Métodos</translation>
  </message>
  <message>
   <source>Table {number}</source>
   <translation>Tabela {number}</translation>
  </message>
  <message>
   <source>Figure {number}</source>
   <translation>Figura {number}</translation>
  </message>
  <message>
   <source>Standard error</source>
   <translation>Erro padrão</translation>
  </message>
  <message>
   <source>Background taken in (1 − specificity)</source>
   <translation>Fundo abrangido (1 − especificidade)</translation>
  </message>
  <message>
   <source>Occurrences taken in (sensitivity)</source>
   <translation>Ocorrências abrangidas (sensibilidade)</translation>
  </message>
  <message>
   <source>The dashed line is chance, and the dot is the best threshold.</source>
   <translation>A linha tracejada é o acaso, e o ponto é o melhor limiar.</translation>
  </message>
  <message>
   <source>The curve</source>
   <translation>A curva</translation>
  </message>
  <message>
   <source>The area under the curve is {auc} ({level} interval: {interval}), where 0.5 is chance and 1 is perfect.</source>
   <translation>A área sob a curva é {auc} (intervalo de {level}: {interval}), sendo 0,5 o acaso e 1 a perfeição.</translation>
  </message>
  <message>
   <source>The best threshold is {threshold}. Scores at or above it take in {hits} of the occurrences and {alarms} of the background.</source>
   <translation>O melhor limiar é {threshold}. Os escores a partir dele abrangem {hits} das ocorrências e {alarms} do fundo.</translation>
  </message>
  <message>
   <source>The scores do worse than chance. Check whether low scores mean more likely.</source>
   <translation>Os escores são piores que o acaso. Verifique se escores baixos significam maior probabilidade.</translation>
  </message>
  <message>
   <source>The scores at {count} occurrence points were compared with those of the whole map, weighted by area.</source>
   <translation>Os escores de {count} pontos de ocorrência foram comparados com os do mapa inteiro, ponderados pela área.</translation>
  </message>
  <message>
   <source>The scores at {count} occurrence points were compared with those at {absences} absence points.</source>
   <translation>Os escores de {count} pontos de ocorrência foram comparados com os de {absences} pontos de ausência.</translation>
  </message>
  <message>
   <source>The AUC is the chance that an occurrence outranks the background, with ties counted as a half. Its standard error follows DeLong et al. (1988), and treats the points as independent.</source>
   <translation>A AUC é a chance de uma ocorrência superar o fundo, com empates contados como metade. Seu erro-padrão segue DeLong et al. (1988), e trata os pontos como independentes.</translation>
  </message>
  <message>
   <source>The threshold maximises sensitivity plus specificity, and will do a little worse on new points.</source>
   <translation>O limiar maximiza a soma da sensibilidade com a especificidade, e terá desempenho um pouco pior em pontos novos.</translation>
  </message>
  <message>
   <source>Below</source>
   <translation>Abaixo</translation>
  </message>
  <message>
   <source>Standard error of the area of “{name}”, as a share of it</source>
   <translation>Erro padrão da área de “{name}”, como fração dela</translation>
  </message>
  <message>
   <source>Its interval, as the report will quote it</source>
   <translation>Seu intervalo, como o relatório o dará</translation>
  </message>
  <message>
   <source>Points, and under them the standard error to expect in that class's user's accuracy.</source>
   <translation>Pontos e, abaixo deles, o erro padrão esperado na exatidão do usuário da classe.</translation>
  </message>
  <message>
   <source>The allocation table holds the first of these, in bold.</source>
   <translation>A tabela de alocação contém a primeira destas, em negrito.</translation>
  </message>
  <message>
   <source>So far</source>
   <translation>Até agora</translation>
  </message>
  <message>
   <source>To add</source>
   <translation>A acrescentar</translation>
  </message>
  <message>
   <source>Expected to be “{name}”</source>
   <translation>Esperado como “{name}”</translation>
  </message>
  <message>
   <source>Stratum</source>
   <translation>Estrato</translation>
  </message>
  <message>
   <source>Give the allocation table to “Stratified random points”, with the same map and other inputs.</source>
   <translation>Passe a tabela de alocação a “Pontos aleatórios estratificados”, com o mesmo mapa e as demais entradas.</translation>
  </message>
  <message>
   <source>It takes {size} points to know the area of “{name}” to within {margin} of itself, at {level} confidence. Expect the report to quote {interval}.</source>
   <translation>São precisos {size} pontos para conhecer a área de “{name}” com margem de {margin} dela mesma, a {level} de confiança. Espere que o relatório dê {interval}.</translation>
  </message>
  <message>
   <source>With the classes as strata, it would take {size}.</source>
   <translation>Com as classes como estratos, seriam necessários {size}.</translation>
  </message>
  <message>
   <source>The formula asks for {size} points ({exact} before rounding), for a margin of {margin} at {level} confidence.</source>
   <translation>A fórmula pede {size} pontos ({exact} antes do arredondamento), para uma margem de {margin} com {level} de confiança.</translation>
  </message>
  <message>
   <source>Giving each class at least {least} takes {total}, and the allocation table has that many.</source>
   <translation>Dar a cada classe pelo menos {least} exige {total}, e a tabela de alocação tem esse total.</translation>
  </message>
  <message>
   <source>Expect the report to quote {interval} around the overall accuracy.</source>
   <translation>Espere que o relatório dê {interval} em torno da exatidão global.</translation>
  </message>
  <message numerus="yes">
   <source>Add {count} points to the {held} so far, for a margin of {margin}.</source>
   <translation>
    <numerusform>Acrescente {count} ponto aos {held} atuais, para uma margem de {margin}.</numerusform>
    <numerusform>Acrescente {count} pontos aos {held} atuais, para uma margem de {margin}.</numerusform>
   </translation>
  </message>
  <message>
   <source>The {held} points so far are enough for a margin of {margin}.</source>
   <translation>Os {held} pontos atuais bastam para uma margem de {margin}.</translation>
  </message>
  <message>
   <source>Expect the report to quote {interval} around the area of “{name}”.</source>
   <translation>Espere que o relatório indique {interval} em torno da área de “{name}”.</translation>
  </message>
  <message>
   <source>Label every point of this plan. Stopping as soon as the interval looks narrow biases the result.</source>
   <translation>Rotule todos os pontos deste plano. Parar assim que o intervalo parece estreito enviesa o resultado.</translation>
  </message>
  <message>
   <source>The points that rare classes get are missing from the large ones, so expect a margin of {margin}. Add points, or lower the minimum, to narrow it.</source>
   <translation>Os pontos dados às classes raras faltam às grandes, por isso espere uma margem de {margin}. Para estreitá-la, acrescente pontos ou reduza o mínimo.</translation>
  </message>
  <message>
   <source>The sample of {held} points was planned anew when {labelled} had labels. Its size is the smallest for which the {level} interval, worked out at the counts that those labels predict, reaches no more than {margin} to either side.</source>
   <translation>A amostra de {held} pontos foi replanejada quando {labelled} tinham rótulos. Seu tamanho é o menor para o qual o intervalo de {level}, calculado nas contagens que esses rótulos preveem, não passa de {margin} para nenhum dos lados.</translation>
  </message>
  <message>
   <source>The sample size is the smallest for which the {level} interval of the area of “{name}”, worked out at the expected counts, reaches no more than {margin} of that area to either side. Its user's accuracy was taken as {users} and its producer's accuracy as {producers}, with most errors in the doubtful strata.</source>
   <translation>O tamanho da amostra é o menor para o qual o intervalo de {level} da área de “{name}”, calculado nas contagens esperadas, não passa de {margin} dessa área para nenhum dos lados. Sua exatidão do usuário foi tomada como {users} e sua exatidão do produtor como {producers}, com a maioria dos erros nos estratos duvidosos.</translation>
  </message>
  <message>
   <source>The sample size follows the binomial formula n = z² p (1 − p) / E², with an expected accuracy p of {share}, a margin E of {margin} and {level} confidence.</source>
   <translation>O tamanho da amostra segue a fórmula binomial n = z² p (1 − p) / E², com exatidão esperada p de {share}, margem E de {margin} e {level} de confiança.</translation>
  </message>
  <message>
   <source>The sample size follows the multinomial formula of Tortora (1978), so that the shares of all {count} classes lie within {margin} together at {level} confidence, for a class share of {share}.</source>
   <translation>O tamanho da amostra segue a fórmula multinomial de Tortora (1978), para que as frações de todas as {count} classes fiquem, em conjunto, dentro de {margin} com {level} de confiança, para uma fração de classe de {share}.</translation>
  </message>
  <message>
   <source>The sample size follows equation 13 of Olofsson et al. (2014), from the mapped shares and expected user's accuracies of the classes, for a standard error of {error} in overall accuracy.</source>
   <translation>O tamanho da amostra segue a equação 13 de Olofsson et al. (2014), a partir das frações mapeadas e das exatidões do usuário esperadas das classes, para um erro padrão de {error} na exatidão global.</translation>
  </message>
  <message>
   <source>The sample size is the smallest for which the {level} interval of the area of “{name}”, worked out at the expected counts, reaches no more than {margin} of that area to either side. The class covers {share} of the map. Its user's accuracy was taken as {users} and its producer's accuracy as {producers}, with omissions spread evenly over the other classes. Equation 13 of Olofsson et al. (2014), for the conventional margin, gives {conventional} points.</source>
   <translation>O tamanho da amostra é o menor para o qual o intervalo de {level} da área de “{name}”, calculado com as contagens esperadas, não passa de {margin} dessa área para nenhum dos lados. A classe cobre {share} do mapa. Sua exatidão do usuário foi tomada como {users} e a do produtor como {producers}, com as omissões distribuídas por igual entre as outras classes. A equação 13 de Olofsson et al. (2014), para a margem convencional, dá {conventional} pontos.</translation>
  </message>
  <message>
   <source>It was corrected for a finite population of {population}.</source>
   <translation>Ele foi corrigido para uma população finita de {population}.</translation>
  </message>
  <message>
   <source>This gives {size} points.</source>
   <translation>O resultado é de {size} pontos.</translation>
  </message>
  <message>
   <source>Those shares and accuracies were: {classes}.</source>
   <translation>Essas proporções e exatidões foram: {classes}.</translation>
  </message>
  <message>
   <source>In all, {total} points were shared among the classes by the rule “{rule}”, with at least {least} for each that has so many pixels: {points}.</source>
   <translation>Ao todo, {total} pontos foram repartidos entre as classes pela regra “{rule}”, com pelo menos {least} para cada uma que tenha tantos pixels: {points}.</translation>
  </message>
  <message>
   <source>That minimum is the one that Congalton (1991) recommends.</source>
   <translation>Esse mínimo é o que Congalton (1991) recomenda.</translation>
  </message>
  <message>
   <source>Training of the soil-cover classifier</source>
   <translation>Treinamento do classificador de cobertura do solo</translation>
  </message>
  <message>
   <source>The model measures green plants.</source>
   <translation>O modelo mede a vegetação verde.</translation>
  </message>
  <message>
   <source>The model measures green plants and straw apart.</source>
   <translation>O modelo mede a vegetação verde e a palha separadamente.</translation>
  </message>
  <message>
   <source>The model measures green plants and straw together.</source>
   <translation>O modelo mede a vegetação verde e a palha juntas.</translation>
  </message>
  <message>
   <source>It gets {share} of {count} blocks right, on photos that it was not trained on.</source>
   <translation>Ele acerta {share} de {count} blocos, em fotos nas quais não foi treinado.</translation>
  </message>
  <message>
   <source>It gets {share} of {count} held-out blocks right, on ground and in light that it was trained on.</source>
   <translation>Ele acerta {share} de {count} blocos reservados, no mesmo terreno e na mesma luz do treinamento.</translation>
  </message>
  <message>
   <source>The spots did not improve on the built-in network, so it was kept.</source>
   <translation>Os locais marcados não melhoraram a rede embutida, por isso ela foi mantida.</translation>
  </message>
  <message>
   <source>It gives figures only for photos like those that were marked. Mark more to widen that.</source>
   <translation>Ele só dá valores para fotos parecidas com as marcadas. Marque mais fotos para ampliar isso.</translation>
  </message>
  <message>
   <source>Architecture</source>
   <translation>Arquitetura</translation>
  </message>
  <message>
   <source>Blocks right on other photos</source>
   <translation>Blocos corretos em outras fotos</translation>
  </message>
  <message>
   <source>Blocks right on the same photo</source>
   <translation>Blocos corretos na mesma foto</translation>
  </message>
  <message>
   <source>Training blocks</source>
   <translation>Blocos de treinamento</translation>
  </message>
  <message>
   <source>These classes may be green plants or straw, so only the sum is measured: {classes}. To get them apart, name the green ones in GREEN_CLASSES.</source>
   <translation>Estas classes podem ser vegetação verde ou palha, por isso só a soma é medida: {classes}. Para separá-las, indique as verdes em GREEN_CLASSES.</translation>
  </message>
  <message>
   <source>Candidates</source>
   <translation>Candidatas</translation>
  </message>
  <message>
   <source>Blocks</source>
   <translation>Blocos</translation>
  </message>
  <message>
   <source>Errors are mean squared errors. The network kept is in bold.</source>
   <translation>Os erros são erros quadráticos médios. A rede mantida está em negrito.</translation>
  </message>
  <message>
   <source>Green is learned anew only if that validates clearly better.</source>
   <translation>O verde só é aprendido de novo se isso validar claramente melhor.</translation>
  </message>
  <message>
   <source>Accuracy by photo</source>
   <translation>Exatidão por foto</translation>
  </message>
  <message>
   <source>Bare soil</source>
   <translation>Solo descoberto</translation>
  </message>
  <message>
   <source>Counts as</source>
   <translation>Conta como</translation>
  </message>
  <message>
   <source>Following Varella et al. (2002), a network with tanh hidden layers and logistic outputs was trained on {count} blocks of 5 × 5 colour ratios.</source>
   <translation>Seguindo Varella et al. (2002), uma rede com tangente hiperbólica nas camadas escondidas e saídas logísticas foi treinada com {count} blocos de 5 × 5 razões entre bandas.</translation>
  </message>
  <message>
   <source>A second network was trained on its inputs and its output at {count} blocks of 5 × 5 pixels, under varied exposure.</source>
   <translation>Uma segunda rede foi treinada com as entradas e a saída dela em {count} blocos de 5 × 5 pixels, sob exposição variada.</translation>
  </message>
  <message>
   <source>Candidates were compared by their error on separate validation blocks.</source>
   <translation>As candidatas foram comparadas pelo erro em blocos de validação separados.</translation>
  </message>
  <message>
   <source>Candidates were compared by cross-validation, with whole photos held out.</source>
   <translation>As candidatas foram comparadas por validação cruzada, reservando fotos inteiras.</translation>
  </message>
  <message>
   <source>Candidates were compared by their error in four-fold cross-validation.</source>
   <translation>As candidatas foram comparadas pelo erro em validação cruzada com quatro partições.</translation>
  </message>
  <message>
   <source>Batch gradient descent on squared error ran for {epochs} epochs, and the best of {starts} random starts was kept.</source>
   <translation>O gradiente descendente em lote sobre o erro quadrático foi executado por {epochs} épocas, e manteve-se a melhor de {starts} inicializações aleatórias.</translation>
  </message>
  <message>
   <source>The random seed was {seed}.</source>
   <translation>A semente aleatória foi {seed}.</translation>
  </message>
  <message>
   <source>Strata</source>
   <translation>Estratos</translation>
  </message>
  <message>
   <source>Code</source>
   <translation>Código</translation>
  </message>
  <message>
   <source>Transitions between two maps</source>
   <translation>Transições entre dois mapas</translation>
  </message>
  <message>
   <source>Classes by zone</source>
   <translation>Classes por zona</translation>
  </message>
  <message numerus="yes">
   <source>Together the two maps make {count} strata.</source>
   <translation>
    <numerusform>Juntos, os dois mapas formam {count} estrato.</numerusform>
    <numerusform>Juntos, os dois mapas formam {count} estratos.</numerusform>
   </translation>
  </message>
  <message>
   <source>They differ on {share} of the area.</source>
   <translation>Eles diferem em {share} da área.</translation>
  </message>
  <message>
   <source>The largest change is from “{old}” to “{new}”, on {share} of the area.</source>
   <translation>A maior mudança é de “{old}” para “{new}”, em {share} da área.</translation>
  </message>
  <message>
   <source>Pixels with a class in only one map are nodata in the result. Their number is {count}.</source>
   <translation>Os pixels com classe em apenas um mapa ficam sem dados no resultado. O número deles é {count}.</translation>
  </message>
  <message>
   <source>The two maps were laid over each other pixel by pixel, and each pair of classes became a stratum.</source>
   <translation>Os dois mapas foram sobrepostos pixel a pixel, e cada par de classes tornou-se um estrato.</translation>
  </message>
  <message>
   <source>These are mapped areas, which hold the errors of both maps. A labelled sample of these strata corrects them.</source>
   <translation>Estas são áreas mapeadas, que contêm os erros dos dois mapas. Uma amostra rotulada destes estratos as corrige.</translation>
  </message>
  <message>
   <source>First map (rows)</source>
   <translation>Primeiro mapa (linhas)</translation>
  </message>
  <message>
   <source>Second map (columns)</source>
   <translation>Segundo mapa (colunas)</translation>
  </message>
  <message>
   <source>Observed agreement is the diagonal's share of the matrix.</source>
   <translation>A concordância observada é a fração da matriz que está na diagonal.</translation>
  </message>
  <message>
   <source>Chance agreement multiplies each row's total by its column's.</source>
   <translation>A concordância ao acaso multiplica o total de cada linha pelo de sua coluna.</translation>
  </message>
  <message>
   <source>Kappa is how much of the way from chance to perfect agreement the map has come.</source>
   <translation>O kappa é quanto do caminho entre o acaso e a concordância perfeita o mapa percorreu.</translation>
  </message>
  <message>
   <source>The area of “{name}” in hectares is the whole area times the shares that this class has in each row.</source>
   <translation>A área de “{name}” em hectares é a área total vezes as frações que essa classe tem em cada linha.</translation>
  </message>
  <message>
   <source>The matrix has too many classes to show. It is in the JSON file.</source>
   <translation>A matriz tem classes demais para ser exibida. Ela está no arquivo JSON.</translation>
  </message>
  <message>
   <source>Map (rows)</source>
   <translation>Mapa (linhas)</translation>
  </message>
  <message>
   <source>Reference (columns)</source>
   <translation>Referência (colunas)</translation>
  </message>
  <message>
   <source>{figure}, by count</source>
   <translation>{figure}, por contagem</translation>
  </message>
  <message>
   <source>Nothing was left out.</source>
   <translation>Nada foi excluído.</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>Tamanho</translation>
  </message>
  <message>
   <source>Area (ha), on a logarithmic scale</source>
   <translation>Área (ha), em escala logarítmica</translation>
  </message>
  <message>
   <source>Under each figure is its {level} interval.</source>
   <translation>Abaixo de cada valor está seu intervalo de {level}.</translation>
  </message>
  <message>
   <source>{level} interval</source>
   <translation>Intervalo de {level}</translation>
  </message>
  <message>
   <source>{estimate} ({level} interval: {low} to {high})</source>
   <translation>{estimate} (intervalo de {level}: {low} a {high})</translation>
  </message>
  <message>
   <source>p &lt; {limit}</source>
   <translation>p &lt; {limit}</translation>
  </message>
  <message>
   <source>p = {value}</source>
   <translation>p = {value}</translation>
  </message>
  <message>
   <source>slight</source>
   <translation>leve</translation>
  </message>
  <message>
   <source>fair</source>
   <translation>razoável</translation>
  </message>
  <message>
   <source>moderate</source>
   <translation>moderado</translation>
  </message>
  <message>
   <source>substantial</source>
   <translation>substancial</translation>
  </message>
  <message>
   <source>almost perfect</source>
   <translation>quase perfeito</translation>
  </message>
  <message>
   <source>poor</source>
   <translation>ruim</translation>
  </message>
  <message>
   <source>No position</source>
   <translation>Sem posição</translation>
  </message>
  <message>
   <source>Off the map</source>
   <translation>Fora do mapa</translation>
  </message>
  <message>
   <source>On nodata</source>
   <translation>Em pixel sem dados</translation>
  </message>
  <message>
   <source>Outside the area of interest</source>
   <translation>Fora da área de interesse</translation>
  </message>
  <message>
   <source>No map class</source>
   <translation>Sem classe no mapa</translation>
  </message>
  <message>
   <source>Disputed between interpreters</source>
   <translation>Divergência entre intérpretes</translation>
  </message>
  <message>
   <source>Not covered by the reference</source>
   <translation>Não coberto pela referência</translation>
  </message>
  <message>
   <source>In reference polygons of different classes</source>
   <translation>Em polígonos de referência de classes diferentes</translation>
  </message>
  <message>
   <source>Moved from where it was drawn</source>
   <translation>Movido de onde foi sorteado</translation>
  </message>
  <message>
   <source>Deleted from the sample</source>
   <translation>Apagado da amostra</translation>
  </message>
  <message>
   <source>No stratum</source>
   <translation>Sem estrato</translation>
  </message>
  <message>
   <source>No cluster</source>
   <translation>Sem conglomerado</translation>
  </message>
  <message>
   <source>Impossible coordinates</source>
   <translation>Coordenadas impossíveis</translation>
  </message>
  <message>
   <source>An active volcano, by FIRMS</source>
   <translation>Vulcão ativo, segundo o FIRMS</translation>
  </message>
  <message>
   <source>A static source of heat, by FIRMS</source>
   <translation>Fonte fixa de calor, segundo o FIRMS</translation>
  </message>
  <message>
   <source>Offshore, by FIRMS</source>
   <translation>No mar, segundo o FIRMS</translation>
  </message>
  <message>
   <source>Left out of the verification</source>
   <translation>Excluído da verificação</translation>
  </message>
  <message>
   <source>No readable date</source>
   <translation>Sem data legível</translation>
  </message>
  <message>
   <source>Outside the date window</source>
   <translation>Fora da janela de datas</translation>
  </message>
  <message>
   <source>On ground that was not observed</source>
   <translation>Em terreno não observado</translation>
  </message>
  <message>
   <source>Not observable</source>
   <translation>Não observável</translation>
  </message>
  <message>
   <source>Id not in the sample</source>
   <translation>Id ausente da amostra</translation>
  </message>
  <message>
   <source>The same label, given again</source>
   <translation>O mesmo rótulo, dado de novo</translation>
  </message>
  <message>
   <source>No image of those dates covers them</source>
   <translation>Nenhuma imagem dessas datas os cobre</translation>
  </message>
  <message>
   <source>Under cloud on every date</source>
   <translation>Sob nuvens em todas as datas</translation>
  </message>
  <message>
   <source>Their scenes could not be read</source>
   <translation>As suas cenas não puderam ser lidas</translation>
  </message>
  <message>
   <source>Holds no whole block of the photo</source>
   <translation>Não contém um bloco inteiro da foto</translation>
  </message>
  <message>
   <source>Proportional to area</source>
   <translation>Proporcional à área</translation>
  </message>
  <message>
   <source>Equal</source>
   <translation>Igual</translation>
  </message>
  <message>
   <source>A minimum for each class, the rest by area</source>
   <translation>Um mínimo por classe, o resto por área</translation>
  </message>
  <message>
   <source>For the narrowest interval</source>
   <translation>Para o intervalo mais estreito</translation>
  </message>
  <message>
   <source>From a table</source>
   <translation>De uma tabela</translation>
  </message>
  <message>
   <source>Neyman, with a minimum for each class</source>
   <translation>Neyman, com um mínimo por classe</translation>
  </message>
  <message>
   <source>Areas were measured in the map's projection, which keeps them within 0.5% of the true ones.</source>
   <translation>As áreas foram medidas na projeção do mapa, que as mantém a menos de 0,5% das verdadeiras.</translation>
  </message>
  <message>
   <source>Areas were measured on the WGS 84 ellipsoid, since the map's CRS does not keep them.</source>
   <translation>As áreas foram medidas no elipsoide WGS 84, pois o SRC do mapa não as preserva.</translation>
  </message>
  <message>
   <source>The areas of the strata were given by the user.</source>
   <translation>As áreas dos estratos foram informadas pelo usuário.</translation>
  </message>
  <message>
   <source>Each stratum's area is its pixels times the mean area of those that were drawn.</source>
   <translation>A área de cada estrato é o seu número de pixels vezes a área média dos que foram sorteados.</translation>
  </message>
  <message>
   <source>Sizes are in pixels, whose area is unknown.</source>
   <translation>Os tamanhos estão em pixels, cuja área é desconhecida.</translation>
  </message>
  <message>
   <source>The unit of the strata's sizes is unknown, so areas are given as shares.</source>
   <translation>A unidade dos tamanhos dos estratos é desconhecida, então as áreas são dadas como proporções.</translation>
  </message>
  <message>
   <source>The second layer lay on another grid, and was brought to the map's pixels by nearest neighbour.</source>
   <translation>A segunda camada estava em outra grade e foi levada aos pixels do mapa pelo vizinho mais próximo.</translation>
  </message>
  <message>
   <source>The {level} intervals are MapProof's own combination of published parts. A share within one stratum has Jeffreys limits (Brown et al. 2001). Other figures have gamma limits that allow for their skewness and for half an unobserved point of the largest weight, after Fay and Feuer (1997), and are inverted for ratios as by Fieller (1954).</source>
   <translation>Os intervalos de {level} são uma combinação, própria do MapProof, de partes publicadas. Uma proporção dentro de um só estrato tem limites de Jeffreys (Brown et al. 2001). Os outros números têm limites gama que levam em conta sua assimetria e meio ponto não observado do maior peso, conforme Fay e Feuer (1997), e são invertidos para razões como em Fieller (1954).</translation>
  </message>
  <message>
   <source>For clusters, all limits are of the second kind, widened by a jackknife design effect and Student's t. With few clusters, that effect leans on an assumed correlation within them.</source>
   <translation>Para conglomerados, todos os limites são do segundo tipo, alargados por um efeito de desenho por jackknife e pelo t de Student. Com poucos conglomerados, esse efeito se apoia em uma correlação suposta dentro deles.</translation>
  </message>
  <message>
   <source>The map classes were split into strata by distance to the edge of “{name}”, in pixels (px).</source>
   <translation>As classes do mapa foram divididas em estratos pela distância à borda de “{name}”, em pixels (px).</translation>
  </message>
  <message>
   <source>The map classes were split into strata by the probability (p) of “{name}”.</source>
   <translation>As classes do mapa foram divididas em estratos pela probabilidade (p) de “{name}”.</translation>
  </message>
  <message numerus="yes">
   <source>The sample is stratified random, with {points} points in {count} strata.</source>
   <translation>
    <numerusform>A amostra é aleatória estratificada, com {points} pontos em {count} estrato.</numerusform>
    <numerusform>A amostra é aleatória estratificada, com {points} pontos em {count} estratos.</numerusform>
   </translation>
  </message>
  <message>
   <source>The {count} points were weighted by the areas of the {strata} map classes, which is valid for simple random, systematic and class-stratified samples alike.</source>
   <translation>Os {count} pontos foram ponderados pelas áreas das {strata} classes do mapa, o que vale igualmente para amostras aleatórias simples, sistemáticas e estratificadas por classe.</translation>
  </message>
  <message>
   <source>The {count} points were drawn at random, all with the same chance.</source>
   <translation>Os {count} pontos foram sorteados ao acaso, todos com a mesma chance.</translation>
  </message>
  <message>
   <source>The {count} points lie on a grid with a random start. Its variance is estimated as for a random sample, which usually errs on the safe side.</source>
   <translation>Os {count} pontos estão em uma grade com início aleatório. A variância é estimada como em uma amostra aleatória, o que costuma ser conservador.</translation>
  </message>
  <message>
   <source>The {count} points were drawn at random within groups.</source>
   <translation>Os {count} pontos foram sorteados ao acaso dentro de grupos.</translation>
  </message>
  <message>
   <source>All {count} points were given the same weight.</source>
   <translation>Todos os {count} pontos receberam o mesmo peso.</translation>
  </message>
  <message>
   <source>All {count} pixels that have a class in both layers were compared, so there is no sampling error.</source>
   <translation>Foram comparados todos os {count} pixels que têm classe nas duas camadas, por isso não há erro amostral.</translation>
  </message>
  <message>
   <source>The strata are the map classes.</source>
   <translation>Os estratos são as classes do mapa.</translation>
  </message>
  <message>
   <source>The strata differ from the map classes.</source>
   <translation>Os estratos diferem das classes do mapa.</translation>
  </message>
  <message>
   <source>The points were shared out for the area of “{name}”, and spread in space within each stratum. Variances are those of a random draw, which errs on the safe side.</source>
   <translation>Os pontos foram repartidos tendo em vista a área de “{name}”, e espalhados no espaço dentro de cada estrato. As variâncias são as de um sorteio aleatório, o que é conservador.</translation>
  </message>
  <message>
   <source>The points fall in {count} clusters, and variances were estimated between clusters.</source>
   <translation>Os pontos formam {count} conglomerados, e as variâncias foram estimadas entre conglomerados.</translation>
  </message>
  <message>
   <source>Points were kept at least {distance} m apart.</source>
   <translation>Os pontos foram mantidos a pelo menos {distance} m uns dos outros.</translation>
  </message>
  <message>
   <source>Each pixel was weighted by its true area.</source>
   <translation>Cada pixel foi ponderado por sua área verdadeira.</translation>
  </message>
  <message>
   <source>Later points were drawn with: {seeds}.</source>
   <translation>Os pontos posteriores foram sorteados com: {seeds}.</translation>
  </message>
  <message>
   <source>In no region</source>
   <translation>Em nenhuma região</translation>
  </message>
  <message>
   <source>The region measures {area} ha.</source>
   <translation>A região mede {area} ha.</translation>
  </message>
  <message>
   <source>{estimate} ha ({level} interval: {low} to {high})</source>
   <translation>{estimate} ha (intervalo de {level}: {low} a {high})</translation>
  </message>
  <message>
   <source>Drawn from</source>
   <translation>Sorteada de</translation>
  </message>
  <message>
   <source>Summary</source>
   <translation>Resumo</translation>
  </message>
  <message>
   <source>Numbers are not rounded. Percentages are fractions here, so 0.5 is 50%.</source>
   <translation>Os números não são arredondados. Aqui as porcentagens são frações, de modo que 0,5 é 50%.</translation>
  </message>
  <message>
   <source>Item</source>
   <translation>Item</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>Valor</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>Texto</translation>
  </message>
  <message>
   <source>{figure}: lower limit</source>
   <translation>{figure}: limite inferior</translation>
  </message>
  <message>
   <source>{figure}: upper limit</source>
   <translation>{figure}: limite superior</translation>
  </message>
  <message>
   <source>Give the map, or choose the field that holds each point's map class ({parameter}). The fields of “{name}” are: {columns}. For areas alone, with no map classes, use “Area report”.</source>
   <translation>Informe o mapa, ou escolha o campo que contém a classe do mapa de cada ponto ({parameter}). Os campos de “{name}” são: {columns}. Para obter só áreas, sem classes de mapa, use “Relatório de áreas”.</translation>
  </message>
  <message>
   <source>If the map's classes have no names, paste this into “Matches” (MATCHES), with each label's code in place of the ?: {matches}</source>
   <translation>Se as classes do mapa não têm nomes, cole isto em “Correspondências” (MATCHES), com o código de cada rótulo no lugar do ?: {matches}</translation>
  </message>
  <message>
   <source>Choose the field that holds the reference class (REFERENCE_FIELD). It seems to be “{column}”.</source>
   <translation>Escolha o campo que contém a classe de referência (REFERENCE_FIELD). Parece ser “{column}”.</translation>
  </message>
  <message>
   <source>Choose the field that holds the reference class (REFERENCE_FIELD). The fields of “{name}” are: {columns}.</source>
   <translation>Escolha o campo que contém a classe de referência (REFERENCE_FIELD). Os campos de “{name}” são: {columns}.</translation>
  </message>
  <message>
   <source>They disagree: check again</source>
   <translation>Discordam: conferir de novo</translation>
  </message>
  <message>
   <source>The map covers only {share} of the area in the strata table, and the points cannot say how much of each stratum that is. Leave the table out, and the map gives the areas.</source>
   <translation>O mapa cobre apenas {share} da área da tabela de estratos, e os pontos não permitem dizer quanto isso é de cada estrato. Omita a tabela, e o mapa dá as áreas.</translation>
  </message>
  <message>
   <source>The points have strata, in {where}, but the strata's areas are unknown. Give a strata table, or the map if the strata are its classes.</source>
   <translation>Os pontos têm estratos, em {where}, mas as áreas dos estratos são desconhecidas. Informe uma tabela de estratos, ou o mapa se os estratos forem suas classes.</translation>
  </message>
  <message>
   <source>A stratified sample needs the areas of its strata. Give the map, or a strata table.</source>
   <translation>Uma amostra estratificada precisa das áreas dos seus estratos. Informe o mapa, ou uma tabela de estratos.</translation>
  </message>
  <message>
   <source>No point of “{name}” has a label in all of: {columns}.</source>
   <translation>Nenhum ponto de “{name}” tem rótulo em todos estes campos: {columns}.</translation>
  </message>
  <message>
   <source>The rest</source>
   <translation>O restante</translation>
  </message>
  <message>
   <source>Labelled share</source>
   <translation>Fração rotulada</translation>
  </message>
  <message>
   <source>YEARS needs one year for each label field, or one more if the fields are the periods between them.</source>
   <translation>YEARS exige um ano para cada campo de rótulo, ou um a mais se os campos forem os períodos entre eles.</translation>
  </message>
  <message>
   <source>The label fields and YEARS must be in order of time. They are: {columns}.</source>
   <translation>Os campos de rótulo e YEARS devem estar em ordem cronológica. São eles: {columns}.</translation>
  </message>
  <message>
   <source>The matrix says that its rows are the map, but they were set as the reference.</source>
   <translation>A matriz diz que suas linhas são o mapa, mas elas foram definidas como a referência.</translation>
  </message>
  <message>
   <source>The rows were read as the reference, and the columns as the map.</source>
   <translation>As linhas foram lidas como a referência, e as colunas como o mapa.</translation>
  </message>
  <message>
   <source>Either type a matrix or choose a file.</source>
   <translation>Digite uma matriz ou escolha um arquivo, mas não ambos.</translation>
  </message>
  <message>
   <source>the matrix</source>
   <translation>“Matriz”</translation>
  </message>
  <message>
   <source>Either type the areas or choose a table of them.</source>
   <translation>Digite as áreas ou escolha uma tabela, mas não ambos.</translation>
  </message>
  <message>
   <source>the areas</source>
   <translation>“Áreas mapeadas”</translation>
  </message>
  <message>
   <source>The matrix has {classes} classes, but {areas} areas were given.</source>
   <translation>A matriz tem {classes} classes, mas foram informadas {areas} áreas.</translation>
  </message>
  <message>
   <source>The sample has no coordinates, so it cannot be checked against training polygons.</source>
   <translation>A amostra não tem coordenadas, por isso não pode ser comparada com os polígonos de treinamento.</translation>
  </message>
  <message>
   <source>“{name}” carries its own design. Leave DESIGN unset.</source>
   <translation>“{name}” traz o seu próprio desenho. Deixe DESIGN em branco.</translation>
  </message>
  <message>
   <source>“{name}” holds only {kept} of the {drawn} points that were drawn, so the stored areas of its strata may not apply. Use the whole sample: unlabelled points do no harm, and a region field gives results for a part of the map.</source>
   <translation>“{name}” contém só {kept} dos {drawn} pontos sorteados, por isso as áreas gravadas de seus estratos podem não valer. Use a amostra inteira: pontos sem rótulo não atrapalham, e um campo de região dá resultados para uma parte do mapa.</translation>
  </message>
  <message>
   <source>{count} points of “{name}” have been moved from where they were drawn. Check the layer's CRS, or put them back and label them there. For figures by count alone, set DESIGN to “chosen by hand”.</source>
   <translation>{count} pontos de “{name}” foram movidos de onde foram sorteados. Verifique o SRC da camada, ou devolva-os ao lugar e rotule-os ali. Para números apenas por contagem, defina DESIGN como “escolhidos à mão”.</translation>
  </message>
  <message>
   <source>A field occurs twice in REFERENCE_FIELDS.</source>
   <translation>Um campo aparece duas vezes em REFERENCE_FIELDS.</translation>
  </message>
  <message>
   <source>“{name}” lists no class that the labels have.</source>
   <translation>“{name}” não lista nenhuma classe presente nos rótulos.</translation>
  </message>
  <message>
   <source>Some points have no plot in {where}.</source>
   <translation>Alguns pontos não têm parcela em {where}.</translation>
  </message>
  <message>
   <source>Two maps are compared on classes, not on shares of a pixel. Run “Accuracy report” on each.</source>
   <translation>Dois mapas são comparados por classes, não por frações de um pixel. Execute “Relatório de exatidão” para cada um.</translation>
  </message>
  <message>
   <source>A total in {name} is not the sum of its counts. Check them for a slip.</source>
   <translation>Um total em {name} não é a soma de suas contagens. Procure um engano nelas.</translation>
  </message>
  <message>
   <source>There is more than one matrix in {name}. Keep only one.</source>
   <translation>Há mais de uma matriz em {name}. Mantenha apenas uma.</translation>
  </message>
  <message>
   <source>A class is named twice in {name}.</source>
   <translation>Uma classe aparece duas vezes em {name}.</translation>
  </message>
  <message>
   <source>{problem} The matrix must hold counts of points: shares and areas do not say how many there were, and every interval depends on that.</source>
   <translation>{problem} A matriz deve conter contagens de pontos: proporções e áreas não dizem quantos eram, e todos os intervalos dependem disso.</translation>
  </message>
  <message>
   <source>A cell on the diagonal of {name} is blank. Write its count, or 0.</source>
   <translation>Uma célula da diagonal de {name} está vazia. Escreva sua contagem, ou 0.</translation>
  </message>
  <message>
   <source>The rows of {name} do not all have the same number of cells.</source>
   <translation>As linhas de {name} não têm todas o mesmo número de células.</translation>
  </message>
  <message>
   <source>The rows and columns of {name} name different classes. Rows: {rows}. Columns: {columns}.</source>
   <translation>As linhas e as colunas de {name} indicam classes diferentes. Linhas: {rows}. Colunas: {columns}.</translation>
  </message>
  <message>
   <source>The first row and column of {name} look like class codes. Leave the corner cell empty.</source>
   <translation>A primeira linha e a primeira coluna de {name} parecem códigos de classe. Deixe vazia a célula do canto.</translation>
  </message>
  <message>
   <source>{name} has {rows} rows and {columns} columns of counts. It must be square, or name its classes.</source>
   <translation>{name} tem {rows} linhas e {columns} colunas de contagens. A matriz deve ser quadrada, ou nomear suas classes.</translation>
  </message>
  <message>
   <source>A row or column of {name} has no class name.</source>
   <translation>Uma linha ou coluna de {name} não tem nome de classe.</translation>
  </message>
  <message>
   <source>No matrix of counts was found in {name}. Write one like this: 45 5; 20 80</source>
   <translation>Nenhuma matriz de contagens foi encontrada em {name}. Escreva uma assim: 45 5; 20 80</translation>
  </message>
  <message>
   <source>“{name}” has a CRS of its own. Leave SAMPLE_CRS unset.</source>
   <translation>“{name}” tem um SRC próprio. Deixe SAMPLE_CRS em branco.</translation>
  </message>
  <message>
   <source>Map and reference cannot both come from {where}.</source>
   <translation>Mapa e referência não podem vir ambos de {where}.</translation>
  </message>
  <message>
   <source>“{name}” was drawn from this map with its classes merged. Give the same CLASS_TABLE, or leave MAP unset.</source>
   <translation>“{name}” foi sorteada deste mapa com suas classes agrupadas. Informe a mesma CLASS_TABLE, ou deixe MAP em branco.</translation>
  </message>
  <message>
   <source>Some points have no area in {where}.</source>
   <translation>Alguns pontos não têm área em {where}.</translation>
  </message>
  <message>
   <source>No point of “{name}” has both a map class and a reference class. Label the sample first, or check the fields chosen.</source>
   <translation>Nenhum ponto de “{name}” tem ao mesmo tempo classe do mapa e classe de referência. Rotule antes a amostra, ou verifique os campos escolhidos.</translation>
  </message>
  <message>
   <source>No point of “{name}” lies on “{map}”. Check the CRS of both, and the order of the coordinates.</source>
   <translation>Nenhum ponto de “{name}” está sobre “{map}”. Verifique o SRC de ambos e a ordem das coordenadas.</translation>
  </message>
  <message>
   <source>At {count} points, {where} differs from the map itself, so it does not hold the map's classes. Leave the map class field unset, and they are read from the map.</source>
   <translation>Em {count} pontos, {where} difere do próprio mapa, logo não contém as classes do mapa. Deixe o campo da classe do mapa em branco, e elas são lidas do mapa.</translation>
  </message>
  <message>
   <source>No point of “{name}” lies on a pixel with a score.</source>
   <translation>Nenhum ponto de “{name}” está sobre um pixel com escore.</translation>
  </message>
  <message>
   <source>“{name}” shows only one class, so the result hangs on what lies outside it. Give the area that was examined as AOI, and the rest of that area counts as the other class. Or say so with UNCOVERED.</source>
   <translation>“{name}” mostra uma só classe, então o resultado depende do que há fora dela. Informe como AOI a área que foi examinada, e o restante dessa área conta como a outra classe. Ou declare isso com UNCOVERED.</translation>
  </message>
  <message>
   <source>Say which class of the map “{name}” shows, with REFERENCE_CLASS_TABLE. Its own class is {label}, and the map's are: {classes}.</source>
   <translation>Indique qual classe do mapa “{name}” mostra, com REFERENCE_CLASS_TABLE. A classe dela é {label}, e as do mapa são: {classes}.</translation>
  </message>
  <message>
   <source>The sample has no coordinates, so REGIONS cannot be used. Give REGION_FIELD.</source>
   <translation>A amostra não tem coordenadas, por isso REGIONS não pode ser usado. Informe REGION_FIELD.</translation>
  </message>
  <message>
   <source>No point lies in “{name}”. Check the CRS of both.</source>
   <translation>Nenhum ponto fica em “{name}”. Verifique o SRC de ambos.</translation>
  </message>
  <message>
   <source>There are over {most} regions in {where}.</source>
   <translation>Há mais de {most} regiões em {where}.</translation>
  </message>
  <message>
   <source>These strata have points but no area: {strata}. The strata with an area are: {known}.</source>
   <translation>Estes estratos têm pontos, mas não têm área: {strata}. Os estratos com área são: {known}.</translation>
  </message>
  <message>
   <source>strata with no point in the layer</source>
   <translation>estratos sem ponto na camada</translation>
  </message>
  <message>
   <source>These strata have area but no labelled point, so nothing can be said of the whole map: {strata}. Label points there, or choose to estimate for the sampled area only (SAMPLED_AREA_ONLY). If one is not ground at all, declare it as NODATA.</source>
   <translation>Estes estratos têm área mas nenhum ponto rotulado, então nada se pode dizer do mapa inteiro: {strata}. Rotule pontos neles, ou escolha estimar apenas para a área amostrada (SAMPLED_AREA_ONLY). Se algum não for terreno, declare-o em NODATA.</translation>
  </message>
  <message>
   <source>{area} ha</source>
   <translation>{area} ha</translation>
  </message>
  <message numerus="yes">
   <source>{count} pixels</source>
   <translation>
    <numerusform>{count} pixel</numerusform>
    <numerusform>{count} pixels</numerusform>
   </translation>
  </message>
  <message>
   <source>Give the second map, or the field that holds its classes (SECOND_MAP_FIELD).</source>
   <translation>Informe o segundo mapa, ou o campo que contém as classes dele (SECOND_MAP_FIELD).</translation>
  </message>
  <message>
   <source>“{name}” is both the fire points and the evidence. Choose the burn evidence.</source>
   <translation>“{name}” foi dada como pontos de queimadas e como evidência. Escolha a evidência de queimada.</translation>
  </message>
  <message>
   <source>The points span more than a season, and “{name}” has dates, in {columns}. Choose the one that dates the scars (EVIDENCE_DATE_FIELD), or give IMAGE_DATE.</source>
   <translation>Os focos abrangem mais de uma temporada, e “{name}” tem datas, em {columns}. Escolha a que data as cicatrizes (EVIDENCE_DATE_FIELD), ou informe IMAGE_DATE.</translation>
  </message>
  <message>
   <source>“{name}” has no CRS. Assign one.</source>
   <translation>“{name}” não tem SRC. Atribua um.</translation>
  </message>
  <message>
   <source>“{name}” has no burned pixel.</source>
   <translation>“{name}” não tem nenhum pixel queimado.</translation>
  </message>
  <message>
   <source>Choose the field that holds the date of each fire point (DATE_FIELD). The fields of “{name}” are: {columns}.</source>
   <translation>Escolha o campo que contém a data de cada foco (DATE_FIELD). Os campos de “{name}” são: {columns}.</translation>
  </message>
  <message>
   <source>There are over {most} groups in {where}.</source>
   <translation>Há mais de {most} grupos em {where}.</translation>
  </message>
  <message>
   <source>“{name}” has no CRS, and its coordinates are not degrees. Assign one.</source>
   <translation>“{name}” não tem SRC, e suas coordenadas não são graus. Atribua um.</translation>
  </message>
  <message>
   <source>“{name}” has no point with possible coordinates.</source>
   <translation>“{name}” não tem nenhum ponto com coordenadas possíveis.</translation>
  </message>
  <message>
   <source>That would be over {most} circles. Leave the circles out, or use fewer points.</source>
   <translation>Seriam mais de {most} círculos. Dispense os círculos, ou use menos pontos.</translation>
  </message>
  <message>
   <source>Some coordinates of “{name}” are impossible in its CRS. Check the CRS.</source>
   <translation>Algumas coordenadas de “{name}” são impossíveis em seu SRC. Verifique o SRC.</translation>
  </message>
  <message>
   <source>The sample has {size} verdicts, more than its population of {population}.</source>
   <translation>A amostra tem {size} vereditos, mais que sua população de {population}.</translation>
  </message>
  <message>
   <source>One of the mosaics in “{name}” has no verdict yet.</source>
   <translation>Um dos mosaicos de “{name}” ainda não tem veredito.</translation>
  </message>
  <message>
   <source>Some points occur twice in “{name}”. Join copies of a sample with “Merge labels”.</source>
   <translation>Alguns pontos aparecem duas vezes em “{name}”. Junte cópias de uma amostra com “Unir rótulos”.</translation>
  </message>
  <message>
   <source>“{name}” joins several mosaics. Each needs its own size in the column “population”, and POPULATION must be left unset.</source>
   <translation>“{name}” une vários mosaicos. Cada um precisa do seu tamanho na coluna “population”, e POPULATION deve ficar em branco.</translation>
  </message>
  <message>
   <source>No fire point lies in the observed area within the dates that it covers.</source>
   <translation>Nenhum ponto de queimada está na área observada dentro das datas que ela cobre.</translation>
  </message>
  <message>
   <source>No fire point lies in the window from {first} to {last}. The points date from {earliest} to {latest}.</source>
   <translation>Nenhum ponto de queimada está na janela de {first} a {last}. Os pontos datam de {earliest} a {latest}.</translation>
  </message>
  <message>
   <source>Features with no date in {where}: {count}. Fill them in, or filter them out.</source>
   <translation>Feições sem data em {where}: {count}. Preencha-as, ou filtre-as.</translation>
  </message>
  <message>
   <source>Whole dates and bare months are mixed in {where}.</source>
   <translation>Há datas completas misturadas com meses em {where}.</translation>
  </message>
  <message>
   <source>“{name}” has values over 12, so they are not months.</source>
   <translation>“{name}” tem valores acima de 12, então não são meses.</translation>
  </message>
  <message>
   <source>“{name}” has values over 366, so they are not days of the year.</source>
   <translation>“{name}” tem valores acima de 366, portanto não são dias do ano.</translation>
  </message>
  <message>
   <source>“{name}” is not the product's layer of burn dates. Use that one.</source>
   <translation>“{name}” não é a camada de datas de queima do produto. Use essa.</translation>
  </message>
  <message>
   <source>Give the threshold at and above which the index means burned.</source>
   <translation>Informe o limiar a partir do qual o índice significa área queimada.</translation>
  </message>
  <message>
   <source>The name of “{name}” says {year}. Leave YEAR unset.</source>
   <translation>O nome de “{name}” indica {year}. Deixe YEAR em branco.</translation>
  </message>
  <message>
   <source>Say what “{name}” holds, with RASTER_KIND: a burned mask, burn dates, months, or an index, which needs a threshold.</source>
   <translation>Indique o que “{name}” contém, com RASTER_KIND: uma máscara de queima, datas de queima, meses, ou um índice, que precisa de um limiar.</translation>
  </message>
  <message>
   <source>Its values are: {values}.</source>
   <translation>Seus valores são: {values}.</translation>
  </message>
  <message>
   <source>Give the year whose days “{name}” counts.</source>
   <translation>Informe o ano cujos dias “{name}” conta.</translation>
  </message>
  <message>
   <source>The only date in {where} is the first of a month. If it stands for the month, say so with EVIDENCE_DATES. If it is the day of the image, give it as IMAGE_DATE too.</source>
   <translation>A única data em {where} é o primeiro dia de um mês. Se ela representa o mês, declare isso com EVIDENCE_DATES. Se é o dia da imagem, informe-a também como IMAGE_DATE.</translation>
  </message>
  <message>
   <source>Scene dates come from {where}.</source>
   <translation>Origem das datas das cenas: {where}.</translation>
  </message>
  <message>
   <source>Give from 1 to {most} radii in metres, each from 10 to 100000, such as 1500, 3000, 6000.</source>
   <translation>Informe de 1 a {most} raios em metros, cada um de 10 a 100000, como 1500, 3000, 6000.</translation>
  </message>
  <message>
   <source>The radii in {where} must be the same for all points, as in 1500 3000 6000.</source>
   <translation>Os raios em {where} devem ser os mesmos para todos os pontos, como em 1500 3000 6000.</translation>
  </message>
  <message>
   <source>Within {distance} km</source>
   <translation>Até {distance} km</translation>
  </message>
  <message>
   <source>“{value}” in {where} is not a verdict. Use one of: {choices}.</source>
   <translation>“{value}”, em {where}, não é um veredito. Use um destes: {choices}.</translation>
  </message>
  <message>
   <source>No point of “{name}” has a verdict yet.</source>
   <translation>Nenhum ponto de “{name}” tem veredito ainda.</translation>
  </message>
  <message>
   <source>{share} of the fire points lie beyond the extent of the evidence, and would count as false alarms. Give the observed area, so that ground that was never seen is left out.</source>
   <translation>{share} dos pontos de queimadas estão além da extensão da evidência e contariam como alarmes falsos. Informe a área observada, para excluir o terreno que nunca foi visto.</translation>
  </message>
  <message>
   <source>its files are not on an open web server</source>
   <translation>os seus arquivos não estão em um servidor web aberto</translation>
  </message>
  <message>
   <source>its server cannot send part of a file</source>
   <translation>o seu servidor não envia partes de um arquivo</translation>
  </message>
  <message>
   <source>a file is damaged, or its transfer keeps breaking off</source>
   <translation>um arquivo está danificado, ou a transferência é sempre interrompida</translation>
  </message>
  <message>
   <source>Has imagery</source>
   <translation>Tem imagens</translation>
  </message>
  <message>
   <source>No clear image</source>
   <translation>Nenhuma imagem limpa</translation>
  </message>
  <message>
   <source>The catalogue's reply does not follow the STAC standard: {cause}</source>
   <translation>A resposta do catálogo não segue o padrão STAC: {cause}</translation>
  </message>
  <message>
   <source>Set START_DATE and END_DATE, to say which years of the catalogue to read.</source>
   <translation>Defina START_DATE e END_DATE, para dizer que anos do catálogo ler.</translation>
  </message>
  <message>
   <source>“{name}” is not a georeferenced image.</source>
   <translation>“{name}” não é uma imagem georreferenciada.</translation>
  </message>
  <message>
   <source>DATES lists {given}. It needs one for each file ({files}), or for each band ({bands}).</source>
   <translation>DATES lista {given}. É preciso uma para cada arquivo ({files}), ou para cada banda ({bands}).</translation>
  </message>
  <message>
   <source>BANDS names {given}, but “{name}” has {bands} a date.</source>
   <translation>BANDS nomeia {given}, mas “{name}” tem {bands} por data.</translation>
  </message>
  <message>
   <source>“{name}” does not give its scale, and its indices hang on it. Set SCALE and OFFSET: 0.0000275 and -0.2 for Landsat, or 0.0001 and -0.1 for Sentinel-2 from baseline 04.00 on.</source>
   <translation>“{name}” não informa a sua escala, e os índices dependem dela. Defina SCALE e OFFSET: 0.0000275 e -0.2 para o Landsat, ou 0.0001 e -0.1 para o Sentinel-2 a partir da baseline 04.00.</translation>
  </message>
  <message>
   <source>“{name}” and another image of the same ground are both “{band}” on {date}. Leave one out, or put the date and the band in their names.</source>
   <translation>“{name}” e outra imagem da mesma área são ambas “{band}” em {date}. Deixe uma de fora, ou ponha a data e a banda nos nomes.</translation>
  </message>
  <message>
   <source>Scenes to read: {count}.</source>
   <translation>Cenas a ler: {count}.</translation>
  </message>
  <message>
   <source>True colour needs bands named red, green and blue, but these are: {bands}. Set BANDS, or leave TRUE_COLOR off.</source>
   <translation>A cor verdadeira exige bandas chamadas red, green e blue, mas estas são: {bands}. Defina BANDS, ou deixe TRUE_COLOR desligado.</translation>
  </message>
  <message>
   <source>The images have no band that flags clouds, so only their nodata is masked.</source>
   <translation>As imagens não têm banda que indique nuvens, e por isso só os pixels sem dados são mascarados.</translation>
  </message>
  <message>
   <source>“{name}” has no clear date. Put one in the name of each file or band, as in 2022-04-13, or list the dates in DATES.</source>
   <translation>“{name}” não tem uma data clara. Ponha uma no nome de cada arquivo ou banda, como em 2022-04-13, ou liste as datas em DATES.</translation>
  </message>
  <message>
   <source>START_DATE is after END_DATE.</source>
   <translation>START_DATE é posterior a END_DATE.</translation>
  </message>
  <message>
   <source>Set BANDS to those to read. The scene “{name}” has: {bands}.</source>
   <translation>Defina em BANDS as bandas a ler. A cena “{name}” tem: {bands}.</translation>
  </message>
  <message>
   <source>The offsets that this collection declares are known to be wrong for many scenes. Use “sentinel-2-c1-l2a”, or set SCALE and OFFSET yourself.</source>
   <translation>Sabe-se que os deslocamentos declarados por esta coleção estão errados em muitas cenas. Use “sentinel-2-c1-l2a”, ou defina você mesmo SCALE e OFFSET.</translation>
  </message>
  <message>
   <source>“{name}” was made by a newer MapProof. Update the plugin.</source>
   <translation>“{name}” foi criado por um MapProof mais recente. Atualize o complemento.</translation>
  </message>
  <message>
   <source>“{name}” is not a file that “Gather imagery” made, or cannot be read.</source>
   <translation>“{name}” não é um arquivo feito por “Reunir imagens”, ou não pode ser lido.</translation>
  </message>
  <message>
   <source>{host} does not answer ({cause}). What has been read is kept: run again with the same settings to go on.</source>
   <translation>{host} não responde ({cause}). O que já foi lido está guardado: execute de novo com as mesmas opções para continuar.</translation>
  </message>
  <message>
   <source>{address} did not answer as a STAC catalogue does (HTTP {status}). Check CATALOG and COLLECTION.</source>
   <translation>{address} não respondeu como um catálogo STAC (HTTP {status}). Verifique CATALOG e COLLECTION.</translation>
  </message>
  <message>
   <source>“{address}” is not a web address.</source>
   <translation>“{address}” não é um endereço web.</translation>
  </message>
  <message>
   <source>no reply</source>
   <translation>sem resposta</translation>
  </message>
  <message>
   <source>Stratum {stratum} has more than one size in {where}. If samples of several maps were joined, give each map's strata their own codes.</source>
   <translation>O estrato {stratum} tem mais de um tamanho em {where}. Se amostras de vários mapas foram reunidas, dê códigos próprios aos estratos de cada mapa.</translation>
  </message>
  <message>
   <source>Give the accuracies in “{name}” as fractions, such as 0.85.</source>
   <translation>Informe as exatidões de “{name}” como frações, por exemplo 0,85.</translation>
  </message>
  <message>
   <source>A row has no class in {where}.</source>
   <translation>Uma linha não tem classe em {where}.</translation>
  </message>
  <message>
   <source>“{value}” occurs twice in {where}.</source>
   <translation>“{value}” aparece duas vezes em {where}.</translation>
  </message>
  <message>
   <source>Class {value} has no number in {where}.</source>
   <translation>A classe {value} não tem número em {where}.</translation>
  </message>
  <message>
   <source>The form in {where} is damaged or cut short. Empty that column, and set the form again.</source>
   <translation>O formulário em {where} está danificado ou truncado. Esvazie essa coluna e defina o formulário de novo.</translation>
  </message>
  <message>
   <source>MapInfo stores an empty label as 0, which is also a class in {where}. Save the sample as a GeoPackage, and empty the labels that were never given.</source>
   <translation>O MapInfo grava um rótulo vazio como 0, que também é uma classe em {where}. Salve a amostra como GeoPackage e esvazie os rótulos que nunca foram dados.</translation>
  </message>
  <message>
   <source>The labels in “{name}” share no class with the map, whose classes are: {classes}. For areas alone, use “Area report”. Otherwise check these matches against the map's legend, as they only say where most points lie. Then paste them into “Matches” (MATCHES), or list them in REFERENCE_CLASS_TABLE: {matches}</source>
   <translation>Os rótulos de “{name}” não têm classe em comum com o mapa, cujas classes são: {classes}. Para obter só áreas, use “Relatório de áreas”. Do contrário, confira estas correspondências com a legenda do mapa, pois elas só dizem onde fica a maioria dos pontos. Depois cole-as em “Correspondências” (MATCHES), ou liste-as em REFERENCE_CLASS_TABLE: {matches}</translation>
  </message>
  <message>
   <source>Class {label} of “{name}” lies mostly on the map's class {mapped}, so the two seem to label their classes differently. Say which is which with REFERENCE_CLASS_TABLE. If they do differ, list the class there as itself.</source>
   <translation>A classe {label} de “{name}” cai principalmente sobre a classe {mapped} do mapa, então os dois parecem rotular suas classes de modos diferentes. Indique qual é qual com REFERENCE_CLASS_TABLE. Se elas de fato diferem, liste ali a classe como ela mesma.</translation>
  </message>
  <message>
   <source>Some labels in “{name}” look misspelt, and would become classes of their own. Correct them, or add this to “Matches” (MATCHES), where a class that is real can be matched to itself: {matches}</source>
   <translation>Alguns rótulos de “{name}” parecem ter erros de digitação, e virariam classes próprias. Corrija-os, ou acrescente isto a “Correspondências” (MATCHES), onde uma classe verdadeira pode ser associada a si mesma: {matches}</translation>
  </message>
  <message>
   <source>Code {code} is “{first}” on the map and “{second}” in “{name}”. Say which class is which with a class table, or name them alike.</source>
   <translation>O código {code} é “{first}” no mapa e “{second}” em “{name}”. Indique qual classe é qual com uma tabela de classes, ou dê a elas o mesmo nome.</translation>
  </message>
  <message>
   <source>No labels were found. Check the label field.</source>
   <translation>Nenhum rótulo foi encontrado. Verifique o campo do rótulo.</translation>
  </message>
  <message>
   <source>The copies ask different questions in “{field}”.</source>
   <translation>As cópias fazem perguntas diferentes em “{field}”.</translation>
  </message>
  <message>
   <source>Every plot needs a position and a whole number as its id. Points with no position: {count}.</source>
   <translation>Toda parcela precisa de uma posição e de um número inteiro como id. Pontos sem posição: {count}.</translation>
  </message>
  <message>
   <source>The answers in “{field}” must be shares from 0 to 1.</source>
   <translation>As respostas em “{field}” devem ser frações de 0 a 1.</translation>
  </message>
  <message>
   <source>“{name}” has shares, such as {share}, beside classes, such as {label}. Shares need labels from 0 to 1, and a map of 0 and 1 or of shares. CLASS_TABLE can bring a map to 0 and 1.</source>
   <translation>“{name}” tem frações, como {share}, ao lado de classes, como {label}. Frações exigem rótulos de 0 a 1, e um mapa de 0 e 1 ou de frações. CLASS_TABLE pode levar um mapa a 0 e 1.</translation>
  </message>
  <message>
   <source>An overlap needs two interpreters. Name another, or set OVERLAP to 0.</source>
   <translation>Uma sobreposição exige dois intérpretes. Nomeie outro, ou defina OVERLAP como 0.</translation>
  </message>
  <message>
   <source>No point of “{name}” is disputed or flagged. Give the layer from “Merge labels”, or from a report.</source>
   <translation>Nenhum ponto de “{name}” está divergente ou sinalizado. Informe a camada de “Unir rótulos”, ou a de um relatório.</translation>
  </message>
  <message>
   <source>Give each interpreter a different name, parted by commas.</source>
   <translation>Dê a cada intérprete um nome diferente, separados por vírgulas.</translation>
  </message>
  <message>
   <source>There are over {most} interpreters.</source>
   <translation>Há mais de {most} intérpretes.</translation>
  </message>
  <message>
   <source>In “{name}”, give each label its class, as in Forest = 1; Water = 2. This has none: {label}.</source>
   <translation>Em “{name}”, dê a cada rótulo sua classe, como em Floresta = 1; Água = 2. Este não tem: {label}.</translation>
  </message>
  <message>
   <source>Every point needs an id of its own, but some in {where} are blank or repeated.</source>
   <translation>Todo ponto precisa de um id próprio, mas alguns em {where} estão vazios ou repetidos.</translation>
  </message>
  <message>
   <source>The plots in “{name}” hold several points each. Keep one point a plot.</source>
   <translation>As parcelas de “{name}” têm vários pontos cada. Mantenha um ponto por parcela.</translation>
  </message>
  <message>
   <source>The ids or positions in “{name}” do not match the sample. It seems to belong to another.</source>
   <translation>Os ids ou as posições de “{name}” não correspondem à amostra. Parecem ser de outra.</translation>
  </message>
  <message>
   <source>The result is impossible, so nothing was written. “{name}” totals {total}, and its parts add up to {parts}. Check the CRS and the nodata of the inputs. If they are right, restart QGIS and run again.</source>
   <translation>O resultado é impossível, por isso nada foi gravado. “{name}” totaliza {total}, e suas partes somam {parts}. Confira o SRC e o nodata das entradas. Se estiverem certos, reinicie o QGIS e execute de novo.</translation>
  </message>
  <message>
   <source>It holds labels or notes.</source>
   <translation>Ele contém rótulos ou notas.</translation>
  </message>
  <message>
   <source>“{name}” was not replaced. {reasons} Choose another output. If you no longer need this one, remove it yourself.</source>
   <translation>“{name}” não foi substituído. {reasons} Escolha outra saída. Se não precisar mais desta, apague-a você mesmo.</translation>
  </message>
  <message>
   <source>It is also an input of this run.</source>
   <translation>Ele também é uma entrada desta execução.</translation>
  </message>
  <message>
   <source>It is being edited as the layer “{name}”, and may have unsaved edits.</source>
   <translation>Ele está em edição como a camada “{name}”, e pode ter alterações não salvas.</translation>
  </message>
  <message>
   <source>A style is saved under its name, which would be lost.</source>
   <translation>Há um estilo salvo com o nome dele, que seria perdido.</translation>
  </message>
  <message>
   <source>It has been changed since MapProof wrote it.</source>
   <translation>Ele foi alterado depois que o MapProof o gravou.</translation>
  </message>
  <message>
   <source>The new output lacks some of what was filled in there.</source>
   <translation>Falta à nova saída parte do que foi preenchido ali.</translation>
  </message>
  <message>
   <source>It is another kind of result, made from your data.</source>
   <translation>É outro tipo de resultado, feito com os seus dados.</translation>
  </message>
  <message>
   <source>It holds several layers, a raster or a project: {names}. To add a table to a GeoPackage, choose “Save to GeoPackage”.</source>
   <translation>Ele contém várias camadas, um raster ou um projeto: {names}. Para acrescentar uma tabela a um GeoPackage, escolha “Salvar em GeoPackage”.</translation>
  </message>
  <message>
   <source>it is also another output of this run</source>
   <translation>também é outra saída desta execução</translation>
  </message>
  <message>
   <source>MapProof did not write it.</source>
   <translation>Não foi o MapProof que o gravou.</translation>
  </message>
  <message>
   <source>What is in these columns would be lost: {columns}.</source>
   <translation>O conteúdo destas colunas seria perdido: {columns}.</translation>
  </message>
  <message>
   <source>“{name}” lists no class of the map. The map's classes are: {classes}.</source>
   <translation>“{name}” não lista nenhuma classe do mapa. As classes do mapa são: {classes}.</translation>
  </message>
  <message>
   <source>Name the class whose area matters. The map's classes are: {classes}.</source>
   <translation>Indique a classe cuja área interessa. As classes do mapa são: {classes}.</translation>
  </message>
  <message>
   <source>A top-up can keep a minimum distance only if the sample was drawn with that same one, by this release or a later one. Leave MIN_DISTANCE unset.</source>
   <translation>Uma complementação só mantém uma distância mínima se a amostra foi sorteada com essa mesma distância, por esta versão ou uma posterior. Deixe MIN_DISTANCE em branco.</translation>
  </message>
  <message>
   <source>The grid missed the map altogether. Ask for more points.</source>
   <translation>A grade não atingiu o mapa. Peça mais pontos.</translation>
  </message>
  <message>
   <source>No point fell in these classes: {classes}.</source>
   <translation>Nenhum ponto caiu nestas classes: {classes}.</translation>
  </message>
  <message>
   <source>This method needs the map.</source>
   <translation>Este método exige o mapa.</translation>
  </message>
  <message>
   <source>That margin would take over {most} points. Ask for a wider one.</source>
   <translation>Essa margem exigiria mais de {most} pontos. Peça uma mais larga.</translation>
  </message>
  <message>
   <source>The multinomial method needs the map, or the number of classes.</source>
   <translation>O método multinomial exige o mapa, ou o número de classes.</translation>
  </message>
  <message>
   <source>With accuracies of exactly 0 or 1 there is nothing to estimate. Expect a little less.</source>
   <translation>Com exatidões de exatamente 0 ou 1 não há o que estimar. Espere um pouco menos.</translation>
  </message>
  <message>
   <source>“{name}” is not a whole stratified sample that MapProof drew.</source>
   <translation>“{name}” não é uma amostra estratificada completa sorteada pelo MapProof.</translation>
  </message>
  <message>
   <source>The strata of “{name}” were made for class {label}. Leave TARGET_CLASS unset.</source>
   <translation>Os estratos de “{name}” foram feitos para a classe {label}. Deixe TARGET_CLASS em branco.</translation>
  </message>
  <message>
   <source>The strata of “{name}” come from a probability layer. Give it again as PROBABILITY.</source>
   <translation>Os estratos de “{name}” vêm de uma camada de probabilidade. Informe-a de novo em PROBABILITY.</translation>
  </message>
  <message>
   <source>PROBABILITY needs a raster map and a TARGET_CLASS, and has no effect on strata that an allocation table or an earlier sample has fixed. Leave it unset.</source>
   <translation>PROBABILITY exige um mapa raster e uma TARGET_CLASS, e não tem efeito sobre estratos fixados por uma tabela de alocação ou por uma amostra anterior. Deixe-o em branco.</translation>
  </message>
  <message>
   <source>“{name}” is no higher where the map has the target class than elsewhere, so it is not the probability of that class. Check the layer and its band (PROBABILITY_BAND).</source>
   <translation>“{name}” não é maior onde o mapa tem a classe de interesse do que no resto, por isso não é a probabilidade dessa classe. Verifique a camada e sua banda (PROBABILITY_BAND).</translation>
  </message>
  <message>
   <source>“{name}” has no row for these classes of the map: {classes}.</source>
   <translation>“{name}” não tem linha para estas classes do mapa: {classes}.</translation>
  </message>
  <message>
   <source>There is nothing to draw. Ask for more points in all than the {count} so far.</source>
   <translation>Não há o que sortear. Peça um total maior que os {count} pontos atuais.</translation>
  </message>
  <message>
   <source>The minimum distance leaves no room for a point. Make it shorter.</source>
   <translation>A distância mínima não deixa lugar para nenhum ponto. Diminua-a.</translation>
  </message>
  <message>
   <source>The strata of “{name}” are not those of this map and sample. Plan again with “Sample size”, and give it the same inputs.</source>
   <translation>Os estratos de “{name}” não são os deste mapa e desta amostra. Planeje de novo com “Tamanho da amostra”, com as mesmas entradas.</translation>
  </message>
  <message>
   <source>These classes of the table have no pixels: {classes}.</source>
   <translation>Estas classes da tabela não têm pixels: {classes}.</translation>
  </message>
  <message>
   <source>A sample can have at most {most} points.</source>
   <translation>Uma amostra pode ter no máximo {most} pontos.</translation>
  </message>
  <message>
   <source>The allocation table gives {count} points, and SIZE asks for {size}. Leave SIZE unset.</source>
   <translation>A tabela de alocação dá {count} pontos, e SIZE pede {size}. Deixe SIZE em branco.</translation>
  </message>
  <message>
   <source>“{name}” is aimed at one class. Leave ALLOCATION unset.</source>
   <translation>“{name}” é dirigida a uma classe. Deixe ALLOCATION em branco.</translation>
  </message>
  <message>
   <source>Neyman allocation needs the table of expected accuracy by class.</source>
   <translation>A alocação de Neyman exige a tabela de exatidão esperada por classe.</translation>
  </message>
  <message>
   <source>It takes {needed} points to give each class {least}, so some get fewer.</source>
   <translation>São necessários {needed} pontos para dar {least} a cada classe, por isso algumas recebem menos.</translation>
  </message>
  <message numerus="yes">
   <source>Class {name}: {count} points</source>
   <translation>
    <numerusform>Classe {name}: {count} ponto</numerusform>
    <numerusform>Classe {name}: {count} pontos</numerusform>
   </translation>
  </message>
  <message>
   <source>Class {name}: {count} of {pixels} pixels</source>
   <translation>Classe {name}: {count} de {pixels} pixels</translation>
  </message>
  <message>
   <source>Every pixel of these classes was taken, as they have no more: {classes}.</source>
   <translation>Todos os pixels destas classes foram tomados, pois elas não têm mais: {classes}.</translation>
  </message>
  <message>
   <source>These classes have fewer than two points, too few for a report: {classes}.</source>
   <translation>Estas classes têm menos de dois pontos, o que é pouco para um relatório: {classes}.</translation>
  </message>
  <message>
   <source>The minimum distance left no room for all points in these classes: {classes}.</source>
   <translation>A distância mínima não deixou espaço para todos os pontos nestas classes: {classes}.</translation>
  </message>
  <message>
   <source>Some points of “{name}” have been moved. Put them back before a top-up.</source>
   <translation>Alguns pontos de “{name}” foram movidos. Devolva-os ao lugar antes de complementar a amostra.</translation>
  </message>
  <message>
   <source>“{name}” is not a stratified sample of this map. To top it up, use the map, band, nodata, class table, area of interest and exclusions that it was drawn with.</source>
   <translation>“{name}” não é uma amostra estratificada deste mapa. Para complementá-la, use o mapa, a banda, os valores sem dados, a tabela de classes, a área de interesse e as exclusões com que ela foi sorteada.</translation>
  </message>
  <message>
   <source>The maps make over {most} pairs of classes. Merge some classes first.</source>
   <translation>Os mapas formam mais de {most} pares de classes. Agrupe algumas classes antes.</translation>
  </message>
  <message>
   <source>“{name}” runs from {low} to {high}, so it does not hold probabilities. Give a raster from 0 to 1 or to 100, with its nodata declared.</source>
   <translation>“{name}” vai de {low} a {high}, por isso não contém probabilidades. Informe um raster de 0 a 1 ou a 100, com seu valor sem dados declarado.</translation>
  </message>
  <message>
   <source>The cover was not corrected, since not all of these classes are the sample's own: {classes}. Use its classes, or match yours to them with REFERENCE_CLASS_TABLE.</source>
   <translation>A cobertura não foi corrigida, pois nem todas estas classes são as da amostra: {classes}. Use as classes dela, ou associe as suas a elas com REFERENCE_CLASS_TABLE.</translation>
  </message>
  <message>
   <source>“{name}” is not a soil-cover model, or is damaged.</source>
   <translation>“{name}” não é um modelo de cobertura do solo, ou está danificado.</translation>
  </message>
  <message>
   <source>Choose photos (IMAGES), or a folder of them (FOLDER).</source>
   <translation>Escolha fotos (IMAGES) ou uma pasta de fotos (FOLDER).</translation>
  </message>
  <message>
   <source>“{name}” has no colour photo that can be read. Use JPEG, PNG or TIFF files, in that very folder. Passed over: {names}.</source>
   <translation>“{name}” não tem nenhuma foto colorida que possa ser lida. Use arquivos JPEG, PNG ou TIFF, nessa mesma pasta. Ignorados: {names}.</translation>
  </message>
  <message>
   <source>“{name}” is a grey image. The classifier needs red, green and blue bands.</source>
   <translation>“{name}” é uma imagem em tons de cinza. O classificador precisa das bandas do vermelho, do verde e do azul.</translation>
  </message>
  <message>
   <source>There is no figure to validate, as every photo is unlike those that the model learned from: {names}. Run again without the validation sample, and see the report.</source>
   <translation>Não há valor a validar, pois todas as fotos são diferentes daquelas com que o modelo aprendeu: {names}. Execute de novo sem a amostra de validação e veja o relatório.</translation>
  </message>
  <message>
   <source>Photos with and without a CRS cannot share one sample. Classify them separately.</source>
   <translation>Fotos com e sem SRC não podem compartilhar uma amostra. Classifique-as separadamente.</translation>
  </message>
  <message>
   <source>GREEN_CLASSES must name classes of cover that have blocks, which are: {classes}.</source>
   <translation>GREEN_CLASSES deve indicar classes de cobertura que tenham blocos, que são: {classes}.</translation>
  </message>
  <message>
   <source>These values in {where} do not name exactly one of the photos: {values}. The photos are: {photos}. Give the others as MORE_IMAGES, or mend the names.</source>
   <translation>Estes valores em {where} não indicam exatamente uma das fotos: {values}. As fotos são: {photos}. Informe as outras em MORE_IMAGES, ou corrija os nomes.</translation>
  </message>
  <message>
   <source>Training needs blocks of bare soil, class “{soil}”, and of at least one other class. On the photos given, “{name}” has: {classes}.</source>
   <translation>O treinamento exige blocos de solo descoberto, classe “{soil}”, e de pelo menos outra classe. Nas fotos informadas, “{name}” tem: {classes}.</translation>
  </message>
  <message>
   <source>The photos lie on top of each other, so each spot of “{name}” must say which it was drawn on. Put the photo's file name in a field named “image”, or one chosen by IMAGE_FIELD.</source>
   <translation>As fotos ficam umas sobre as outras, por isso cada local de “{name}” deve dizer em qual foi marcado. Informe o nome do arquivo da foto em um campo chamado “image”, ou em um escolhido por IMAGE_FIELD.</translation>
  </message>
  <message>
   <source>These photos have no spot on them. Mark some, or leave them out: {names}.</source>
   <translation>Estas fotos não têm nenhum local marcado. Marque alguns, ou retire-as: {names}.</translation>
  </message>
 </context>
</TS>
