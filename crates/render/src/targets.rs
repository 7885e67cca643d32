//! The buffers that a frame is drawn into, and the passes over them.

use glam::{UVec2, Vec3};

use crate::Tier;
use crate::gpu::Gpu;

pub(crate) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub(crate) struct Targets {
    pub(crate) size: UVec2,
    /// The world, before it is stretched over the screen.
    pub(crate) picture: wgpu::TextureView,
    depth: wgpu::TextureView,
    /// Drawn into and then resolved, on tiers that smooth edges.
    multisampled: Option<wgpu::TextureView>,
}

impl Targets {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, size: UVec2, tier: Tier) -> Self {
        let target = |format| {
            let texture = gpu.texture(
                size.into(),
                format,
                tier.samples(),
                wgpu::TextureUsages::RENDER_ATTACHMENT,
            );
            texture.create_view(&Default::default())
        };
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        Self {
            size,
            picture: gpu.texture(size.into(), format, 1, usage).create_view(&Default::default()),
            depth: target(DEPTH),
            multisampled: (tier.samples() > 1).then(|| target(format)),
        }
    }

    pub(crate) fn pass<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,

        backdrop: Vec3,
    ) -> wgpu::RenderPass<'a> {
        let [r, g, b] = backdrop.as_dvec3().to_array();
        let colour = wgpu::RenderPassColorAttachment {
            view: self.multisampled.as_ref().unwrap_or(&self.picture),
            depth_slice: None,
            resolve_target: self.multisampled.as_ref().map(|_| &self.picture),
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
                store: wgpu::StoreOp::Store,
            },
        };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(cleared_depth(&self.depth)),
            ..Default::default()
        })
    }
}

pub(crate) fn shadow_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    shadow_map: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    let depth_stencil_attachment = Some(cleared_depth(shadow_map));
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        depth_stencil_attachment,
        ..Default::default()
    })
}

fn cleared_depth(view: &wgpu::TextureView) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops =
        Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}
