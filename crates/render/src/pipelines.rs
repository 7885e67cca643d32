//! The shaders, and what is bound to them in every town.

use wgpu::{BindingResource, BindingType, TextureSampleType, TextureUsages};

use crate::Tier;
use crate::art::Vertex;
use crate::daylight::{FrameUniforms, SHADOW_MAP_SIZE};
use crate::gpu::Gpu;
use crate::movers::Instance;
use crate::targets::DEPTH;

const FRAME: &str = include_str!("../../../shaders/frame.wgsl");
const GROUND: &str = include_str!("../../../shaders/ground.wgsl");
const MODELS: &str = include_str!("../../../shaders/models.wgsl");

const VERTICES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Sint8x4, 2 => Unorm8x4],
};
const INSTANCES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Unorm8x4, 3 => Unorm8x4, 4 => Unorm8x4],
};

pub(crate) struct Pipelines {
    pub(crate) ground: wgpu::RenderPipeline,
    pub(crate) scenery: wgpu::RenderPipeline,
    pub(crate) movers: wgpu::RenderPipeline,
    pub(crate) overlay: wgpu::RenderPipeline,
    pub(crate) falling: wgpu::RenderPipeline,
    pub(crate) shadow: wgpu::RenderPipeline,
    pub(crate) frame: wgpu::Buffer,
    pub(crate) frame_group: wgpu::BindGroup,
    pub(crate) shadow_map: wgpu::TextureView,
    pub(crate) shadow_group: wgpu::BindGroup,
    pub(crate) ground_layout: wgpu::BindGroupLayout,
}

/// How a pipeline's output meets what is there already.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BlendMode {
    Opaque,
    Blended,
    DepthOnly,
}

impl Pipelines {
    pub(crate) fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        tier: Tier,
        mover_models: &wgpu::TextureView,
    ) -> Self {
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: Default::default(),
            multisampled: false,
        };
        let smooth = texture(TextureSampleType::Float { filterable: true });
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let [comparing, filtering] =
            [wgpu::SamplerBindingType::Comparison, wgpu::SamplerBindingType::Filtering]
                .map(BindingType::Sampler);
        let frame_layout = layout(gpu, &[uniform]);
        let whole = texture(TextureSampleType::Uint);
        let shadow_layout = layout(gpu, &[texture(TextureSampleType::Depth), comparing, whole]);
        let ground_layout = layout(gpu, &[whole, smooth, smooth, filtering, whole]);

        let frame = gpu.buffer(size_of::<FrameUniforms>(), wgpu::BufferUsages::UNIFORM);
        let side = if tier == Tier::High { SHADOW_MAP_SIZE } else { 1 };
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let shadow_map = gpu.texture([side; 2], DEPTH, 1, usage).create_view(&Default::default());
        let comparison = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            compare: Some(wgpu::CompareFunction::LessEqual),
            ..smoothly()
        });

        let [ground, models] = [GROUND, MODELS].map(|source| {
            let source = wgpu::ShaderSource::Wgsl(format!("{FRAME}{source}").into());
            gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        });
        let groups = [Some(&frame_layout), Some(&shadow_layout), Some(&ground_layout)];
        let builder = Builder { gpu, format, tier };
        Self {
            ground: builder.build(&ground, "vertex", &groups, &[], BlendMode::Opaque),
            scenery: builder.build(
                &models,
                "scenery",
                &groups,
                &[Some(VERTICES)],
                BlendMode::Opaque,
            ),
            movers: builder.build(
                &models,
                "mover",
                &groups,
                &[Some(INSTANCES)],
                BlendMode::Blended,
            ),
            overlay: builder.build(
                &models,
                "overlay",
                &groups,
                &[Some(VERTICES)],
                BlendMode::Blended,
            ),
            falling: builder.build(&models, "falling", &groups, &[], BlendMode::Blended),
            shadow: builder.build(
                &models,
                "shadow",
                &groups[..1],
                &[Some(VERTICES)],
                BlendMode::DepthOnly,
            ),
            frame_group: gpu.bind(&frame_layout, &[frame.as_entire_binding()]),
            shadow_group: gpu.bind(
                &shadow_layout,
                &[
                    BindingResource::TextureView(&shadow_map),
                    BindingResource::Sampler(&comparison),
                    BindingResource::TextureView(mover_models),
                ],
            ),
            frame,
            shadow_map,
            ground_layout,
        }
    }
}

pub(crate) fn smoothly() -> wgpu::SamplerDescriptor<'static> {
    wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        ..Default::default()
    }
}

fn layout(gpu: &Gpu, types: &[BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries = (0..).zip(types).map(|(binding, ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility,
        ty: *ty,
        count: None,
    });
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries.collect::<Vec<_>>(),
    })
}

struct Builder<'a> {
    gpu: &'a Gpu,
    format: wgpu::TextureFormat,
    tier: Tier,
}

impl Builder<'_> {
    fn build(
        &self,
        module: &wgpu::ShaderModule,
        vertex: &str,
        bind_group_layouts: &[Option<&wgpu::BindGroupLayout>],
        buffers: &[Option<wgpu::VertexBufferLayout>],
        output: BlendMode,
    ) -> wgpu::RenderPipeline {
        let device = &self.gpu.device;
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts,
            ..Default::default()
        });
        let constants = [("SHADOW_MAP", f64::from(self.tier == Tier::High))];
        let options =
            || wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        let blend = (output == BlendMode::Blended).then_some(wgpu::BlendState::ALPHA_BLENDING);
        let targets = [Some(wgpu::ColorTargetState {
            format: self.format,
            blend,
            write_mask: wgpu::ColorWrites::ALL,
        })];
        let in_colour = output != BlendMode::DepthOnly;
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(vertex),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(vertex),
                compilation_options: options(),
                buffers,
            },
            fragment: in_colour.then(|| wgpu::FragmentState {
                module,
                entry_point: Some("fragment"),
                compilation_options: options(),
                targets: &targets,
            }),
            primitive: wgpu::PrimitiveState {
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: wgpu::DepthBiasState {
                    slope_scale: if in_colour { 0.0 } else { 1.5 },
                    ..Default::default()
                },
            }),
            multisample: wgpu::MultisampleState {
                count: if in_colour { self.tier.samples() } else { 1 },
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        })
    }
}

#[cfg(test)]
mod tests {
    use wgpu::naga;

    use super::*;

    fn validated(source: &str) -> naga::Module {
        let module = naga::front::wgsl::parse_str(source).unwrap();
        naga::valid::Validator::new(Default::default(), Default::default())
            .validate(&module)
            .unwrap();
        module
    }

    #[test]
    fn the_shaders_are_valid_and_agree_on_the_size_of_a_frame() {
        validated(crate::compositor::SHADER);
        for source in [GROUND, MODELS] {
            let module = validated(&format!("{FRAME}{source}"));
            let (_, frame) =
                module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some("Frame")).unwrap();
            assert_eq!(frame.inner.size(module.to_ctx()) as usize, size_of::<FrameUniforms>());
        }
    }
}
