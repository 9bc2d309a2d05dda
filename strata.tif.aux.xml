<PAMDataset>
  <PAMRasterBand band="1">
    <GDALRasterAttributeTable tableType="thematic">
      <FieldDefn index="0">
        <Name>Value</Name>
        <Type>0</Type>
        <Usage>5</Usage>
      </FieldDefn>
      <FieldDefn index="1">
        <Name>Name</Name>
        <Type>2</Type>
        <Usage>2</Usage>
      </FieldDefn>
      <FieldDefn index="2">
        <Name>Red</Name>
        <Type>0</Type>
        <Usage>6</Usage>
      </FieldDefn>
      <FieldDefn index="3">
        <Name>Green</Name>
        <Type>0</Type>
        <Usage>7</Usage>
      </FieldDefn>
      <FieldDefn index="4">
        <Name>Blue</Name>
        <Type>0</Type>
        <Usage>8</Usage>
      </FieldDefn>
      <Row index="0">
        <F>101</F>
        <F>Forest → Forest</F>
        <F>172</F>
        <F>203</F>
        <F>185</F>
      </Row>
      <Row index="1">
        <F>202</F>
        <F>Water → Water</F>
        <F>240</F>
        <F>219</F>
        <F>166</F>
      </Row>
    </GDALRasterAttributeTable>
    <Metadata>
      <MDI key="STATISTICS_MAXIMUM">202</MDI>
      <MDI key="STATISTICS_MEAN">126.25</MDI>
      <MDI key="STATISTICS_MINIMUM">101</MDI>
      <MDI key="STATISTICS_STDDEV">43.734282891114</MDI>
      <MDI key="STATISTICS_VALID_PERCENT">100</MDI>
    </Metadata>
  </PAMRasterBand>
</PAMDataset>
